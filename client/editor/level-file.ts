// A level as a file. It is the body of the request that would share it.

import * as v from "valibot";
import { readDesign } from "../../game/designs.ts";
import type { Game } from "../../game/game.ts";
import { type Design, designOf, type Mode } from "../../game/modes.ts";
import { findGame } from "../../game/registry.ts";
import type { Inputs } from "../../game/replay.ts";
import { InputsField, ModeField } from "../../protocol/fields.ts";
import { textIn } from "../files.ts";

const MAX_FILE_BYTES = 1_000_000;

export interface LevelFile {
  level: Design;
  remixOf?: Mode;
  /** The run that proved the level. */
  inputs?: Inputs;
}

/** Returns the file's text, all in ASCII, so that no text editor's encoding can garble it. */
export function writeLevelFile({ id }: Game, { level, remixOf, inputs }: LevelFile): string {
  const field = ([name, value]: [string, unknown]) => `"${name}": ${JSON.stringify(value)}`;
  const fields = (record: object) =>
    Object.entries(record).filter(([, value]) => value !== undefined).map(field);
  const lines = [
    ...fields({ game: id, remixOf }),
    `"level": {\n    ${fields(level).join(",\n    ")}\n  }`,
    ...fields({ inputs }),
  ];
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `{\n  ${lines.join(",\n  ")}\n}\n`.replace(/[\x7f-\uffff]/g, escape);
}

/** Returns the level, or a sentence that says why there is none. */
function readLevelFile(game: Game, text: string): LevelFile | string {
  if (text === "") return "That file is empty.";
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    if (!text.startsWith("{") || text.startsWith("{\\rtf")) {
      return "That is not a level file, which is plain text and ends in .json.";
    }
    // A level's own words may hold curly quotes, so only those outside a string are at fault.
    if (/[“”]/.test(text.replace(/"(\\.|[^"\\\n])*"/g, ""))) {
      return 'That file has curly quotes. Change them back to plain ones (").';
    }
    return `That file is damaged or cut short: ${(error as Error).message}`;
  }
  const opened = levelIn(game, parsed);
  if (typeof opened === "string" || opened.inputs || !Object(parsed).inputs) return opened;
  return 'The run in that file is damaged. Take out "inputs" to open the level, and finish it again.';
}

/** Validates a parsed file or a saved draft. Returns the level, or a sentence on what is wrong. */
export function levelIn(game: Game, content: unknown): LevelFile | string {
  const { game: id, level, remixOf, inputs } = Object(content);
  const madeFor = typeof id === "string" && findGame(id.trim().toLowerCase());
  if (!id || !level) return 'That is not a level file: it needs a "game" and a "level".';
  if (!madeFor) {
    return `That file’s "game" is ${JSON.stringify(id).slice(0, 40)}, and should be "${game.id}".`;
  }
  if (madeFor.id !== game.id) {
    return `That is a ${madeFor.title} level. Open it in ${madeFor.title}’s editor.`;
  }
  const { design, fault } = readDesign(game, typeof level === "object" ? designOf(level) : level);
  if (!design) {
    return `That level cannot be opened. Fix "${fault.field || "level"}": ${fault.text}.`;
  }
  return {
    level: design,
    remixOf: v.is(ModeField, remixOf) ? remixOf : undefined,
    inputs: v.is(InputsField, inputs) ? inputs : undefined,
  };
}

export async function openLevelFile(game: Game, file: Blob): Promise<LevelFile | string> {
  if (file.size > MAX_FILE_BYTES) return "That file is over 1 MB, which no level is.";
  const text = await textIn(file);
  if (text === undefined) return "That file cannot be read.";
  const opened = readLevelFile(game, text.trim());
  const isGarbled = typeof opened !== "string" &&
    (opened.level.name + opened.level.idea).includes("\ufffd");
  return isGarbled ? "That level’s name or idea is garbled. Save the file as UTF-8." : opened;
}

/** The first `length` characters of a text, as a person counts them. */
export function cutTo(text: string, length: number): string {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment).slice(0, length)
    .join("");
}
