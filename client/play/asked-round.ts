// Reads a round from a game page's URL. A bad value is never refused, but corrected with a notice.

import { type Course, courseOf, findCourse } from "../../game/course.ts";
import { type Dial, type Settings, snap, spell } from "../../game/dials.ts";
import type { Game } from "../../game/game.ts";
import { MAX_SEED } from "../../game/random.ts";

export interface AskedRound {
  course: Course;
  seed?: number;
  settings?: Settings;
  /** A sentence for each correction. */
  notices: string[];
}

const SEED: Dial = { id: "seed", label: "Seed", min: 0, max: MAX_SEED, step: 1, initial: 0 };
const MAX_QUOTED_LENGTH = 16;

export function readRound(game: Game, params: URLSearchParams): AskedRound {
  const notices: string[] = [];
  const askedMode = params.get("mode") ?? "classic";
  const course = findCourse(game, askedMode) ?? courseOf(game, "classic");
  if (course.mode !== askedMode) {
    notices.push(`There is no mode ${quote(askedMode)}. This is Classic.`);
  }

  const read = (dial: Dial) => {
    const text = params.get(dial.id);
    if (text === null) return dial.initial;
    const asked = valueOf(dial, text);
    const value = Number.isNaN(asked) ? dial.initial : snap(dial, asked);
    if (value !== asked) {
      const range = dial.choices ? "is not a choice" : `is not in ${dial.min} to ${dial.max}`;
      const fault = asked > dial.min && asked < dial.max ? "is between two steps" : range;
      notices.push(`${dial.label} ${quote(text)} ${fault}. Using ${spell(dial, value)}.`);
    }
    return value;
  };

  const seed = params.has("seed") ? read(SEED) : undefined;
  if (course.seeding === "chosen") {
    const settings = Object.fromEntries(game.dials.map((dial) => [dial.id, read(dial)]));
    return { course, seed, settings, notices };
  }
  const stray = game.dials.filter((dial) => params.has(dial.id)).map((dial) => dial.label);
  if (stray.length > 0) notices.push(`${stray.join(", ")}: only Custom has settings.`);
  return { course, seed, notices };
}

function valueOf({ choices }: Dial, text: string): number {
  const named = choices?.indexOf(text.toLowerCase()) ?? -1;
  if (named >= 0) return named;
  const number = text.trim() === "" ? NaN : Number(text);
  return choices && !(number in choices) ? NaN : number;
}

/** Quotes text from the URL, cut short so that a link cannot put its own message on the page. */
function quote(text: string): string {
  const characters = [...text.replace(/\p{C}/gu, "")];
  const more = characters.length > MAX_QUOTED_LENGTH ? "…" : "";
  return `“${characters.slice(0, MAX_QUOTED_LENGTH).join("")}${more}”`;
}
