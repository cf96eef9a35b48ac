// One game's drafts, as a part of the player's work. Their undo steps stay in this browser.

import type { Game } from "../../game/game.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import type { Design } from "../../game/modes.ts";
import type { Inputs } from "../../game/replay.ts";
import { itemId } from "../../protocol/work-items.ts";
import { listIn } from "../saved.ts";
import type { Work } from "../work/work.ts";
import { cutTo, type LevelFile, levelIn } from "./level-file.ts";

/** The most storage that one game's undo steps may take, since unsent work needs the space more. */
const MAX_STEPS_LENGTH = 300_000;

export interface Draft extends LevelFile {
  id: string;
  /** Rises with each save. It is 0 for a draft that has not been changed yet. */
  savedAt: number;
}

/** The levels that undo and redo lead to, the nearest of each last, and the runs that proved some. */
export interface Steps {
  past: Design[];
  future: Design[];
  runs: Inputs[];
}

export const NO_STEPS: Steps = { past: [], future: [], runs: [] };

type SavedSteps = Steps & Pick<Draft, "id" | "savedAt">;

export class DraftStore {
  private stepsNote: string;

  constructor(private work: Work, private game: Game) {
    this.stepsNote = `steps:${game.id}`;
  }

  /** The drafts, most recently saved first. */
  list(): Draft[] {
    return this.work.list(this.idOf("")).flatMap(([id]) => this.find(id) ?? []).sort((a, b) =>
      b.savedAt - a.savedAt
    );
  }

  find(id: string): Draft | undefined {
    const kept = this.work.get<Draft>(this.idOf(id));
    if (!kept) return undefined;
    // Format 3's release could store words that were too long, and a draft must open all the same.
    const { name, idea = "" } = kept.level;
    const level = {
      ...kept.level,
      name: cutTo(name, LEVEL_LIMITS.nameLength),
      idea: cutTo(idea, LEVEL_LIMITS.ideaLength),
    };
    const file = levelIn(this.game, { ...kept, game: this.game.id, level });
    return typeof file === "string" ? undefined : { ...file, id, savedAt: Number(kept.savedAt) };
  }

  /** Returns whether another tab had changed the draft, whose version is then kept as a copy. */
  put({ id, ...draft }: Draft): boolean {
    return this.work.put(this.idOf(id), { game: this.game.id, ...draft });
  }

  remove(id: string): void {
    this.work.put(this.idOf(id), null);
    this.work.cache.setNote(this.stepsNote, this.savedSteps().filter((steps) => steps.id !== id));
  }

  /** The drafts that were changed last keep their steps, as far as there is space. */
  putSteps({ id, savedAt }: Draft, { past, future, runs }: Steps): void {
    let space = MAX_STEPS_LENGTH;
    const fits = (part: unknown) => (space -= JSON.stringify(part).length) >= 0;
    const nearest = <Part>(parts: Part[]) =>
      parts.slice(parts.findLastIndex((part) => !fits(part)) + 1);
    const own = { id, savedAt, runs: nearest(runs), future: nearest(future), past: nearest(past) };
    const others = this.savedSteps().filter((steps) => steps.id !== id && fits(steps));
    this.work.cache.setNote(this.stepsNote, [own, ...others]);
  }

  stepsOf({ id, savedAt }: Draft): Steps {
    const kept = this.savedSteps().find((steps) => steps.id === id && steps.savedAt === savedAt);
    const sound = (designs: unknown) =>
      listIn<Design>(designs).filter((level) =>
        typeof levelIn(this.game, { game: this.game.id, level }) !== "string"
      );
    return { past: sound(kept?.past), future: sound(kept?.future), runs: listIn(kept?.runs) };
  }

  private savedSteps(): SavedSteps[] {
    return listIn<SavedSteps>(this.work.cache.note(this.stepsNote)).filter(Boolean);
  }

  private idOf(name: string): string {
    return itemId(this.game.id, "draft", name);
  }
}
