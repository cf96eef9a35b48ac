// One game's drafts, saved in this browser's storage.

import type { Game } from "../../game/game.ts";
import type { Design } from "../../game/modes.ts";
import type { Platform } from "../platform.ts";
import { DRAFTS, listIn, Saved } from "../saved.ts";
import { type LevelFile, levelIn } from "./level-file.ts";

/** The most storage that undo steps may take, since unsent runs need the space more. */
const MAX_STEPS_LENGTH = 300_000;

export interface Draft extends LevelFile {
  id: string;
  /** Rises with each save, so a tab can tell that another tab has changed the draft. */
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

  /** The drafts, most recently saved first. */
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

  /**
   * Returns whether the draft was saved. If storage is full, the undo steps are deleted for room.
   */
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
