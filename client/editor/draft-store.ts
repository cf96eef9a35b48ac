// One game's drafts, as this browser keeps them.

import type { Game } from "../../game/game.ts";
import type { Design } from "../../game/modes.ts";
import type { Platform } from "../platform.ts";
import { DRAFTS, listIn, Saved } from "../saved.ts";
import { type LevelFile, levelIn } from "./level-file.ts";

/** Unsent runs need the browser's storage more, so the steps of undo get only this much of it. */
const MAX_STEPS_LENGTH = 300_000;

export interface Draft extends LevelFile {
  id: string;
  /** It differs after each save, which is how a tab finds that another has been at work. */
  savedAt: number;
}

/** The levels that undo and redo lead to. The nearest of each comes last. */
export interface Steps {
  past: Design[];
  future: Design[];
}

export class DraftStore {
  private saved: Saved;
  private stem: string;
  private stepsKey: string;

  constructor(platform: Platform, private game: Game) {
    this.saved = new Saved(platform);
    this.stem = `${DRAFTS}${game.id}:`;
    this.stepsKey = `${DRAFTS}steps:${game.id}`;
  }

  /** The one that was saved last comes first. */
  list(): Draft[] {
    return this.saved.keysUnder(this.stem).flatMap((id) => this.find(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Draft | undefined {
    const kept = this.saved.read(this.stem + id);
    const file = levelIn(this.game, kept);
    return typeof file === "string"
      ? undefined
      : { ...file, id, savedAt: Number(Object(kept).savedAt) };
  }

  /** Returns whether it was kept. If room is short, the steps make way. */
  put({ id, ...draft }: Draft): boolean {
    const write = () => this.saved.write(this.stem + id, { game: this.game.id, ...draft });
    if (write()) return true;
    this.saved.remove(this.stepsKey);
    return write();
  }

  remove(id: string): void {
    this.saved.remove(this.stem + id);
    if (Object(this.saved.read(this.stepsKey)).id === id) this.saved.remove(this.stepsKey);
  }

  /** Only the draft that was changed last keeps its steps through a reload. */
  putSteps({ id, savedAt }: Draft, { past, future }: Steps): void {
    let room = MAX_STEPS_LENGTH;
    const nearest = (designs: Design[]) =>
      designs.slice(
        designs.findLastIndex((design) => (room -= JSON.stringify(design).length) < 0) + 1,
      );
    this.saved.write(this.stepsKey, { id, savedAt, future: nearest(future), past: nearest(past) });
  }

  stepsOf({ id, savedAt }: Draft): Steps {
    const kept = Object(this.saved.read(this.stepsKey));
    if (kept.id !== id || kept.savedAt !== savedAt) return { past: [], future: [] };
    const sound = (designs: unknown) =>
      listIn<Design>(designs)
        .filter((level) => typeof levelIn(this.game, { game: this.game.id, level }) !== "string");
    return { past: sound(kept.past), future: sound(kept.future) };
  }
}
