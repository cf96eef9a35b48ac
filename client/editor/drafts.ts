// The open draft, its undo and redo, and the list of other drafts. Every change is saved at once.

import { batch, type Signal, signal } from "@preact/signals";
import { craftOf } from "../../game/designs.ts";
import type { Game } from "../../game/game.ts";
import type { Design } from "../../game/modes.ts";
import type { Inputs } from "../../game/replay.ts";
import type { Platform } from "../platform.ts";
import type { Work } from "../work/work.ts";
import { type Draft, DraftStore, NO_STEPS, type Steps } from "./draft-store.ts";
import type { LevelFile } from "./level-file.ts";

export const MAX_STEPS = 1000;
/** The changes of one slider or one text field are one step, until they pause for this long. */
const SAME_STEP_MS = 1500;
/** Undo can bring back a level that any of this many earlier runs proved. */
const MAX_EARLIER_RUNS = 20;
const SEEDS = 1000;

const FORKED =
  "This draft was changed in another tab. Both are kept, and the other is under Drafts.";

export class Drafts {
  readonly open: Signal<Draft>;
  readonly steps: Signal<Steps> = signal(NO_STEPS);
  private store: DraftStore;
  private stepsOfOthers = new Map<string, Steps & { savedAt: number }>();
  private lastChange = { of: "", at: 0 };

  /** Opens the draft with `id`, or else `offered` as a new draft, or else the latest draft. */
  constructor(
    private platform: Platform,
    work: Work,
    private game: Game,
    private say: (text: string) => void,
    { id = "", offered }: { id?: string; offered?: LevelFile } = {},
  ) {
    this.store = new DraftStore(work, game);
    const kept = this.store.find(id) ?? (offered ? undefined : this.store.list().at(0));
    this.open = signal(kept ?? this.fresh(offered ?? this.blank()));
    if (kept) this.steps.value = this.store.stepsOf(kept);
    else if (offered) this.save(this.open.value);
  }

  list(): Draft[] {
    const all = [...this.store.list(), this.open.value];
    return [...new Map(all.map((draft) => [draft.id, draft])).values()];
  }

  anyRoll(): number {
    return Math.floor(this.platform.random() * SEEDS);
  }

  blank(): LevelFile {
    return { level: craftOf(this.game).blank(this.anyRoll()) };
  }

  /** Starts another draft. The open one stays on the list. */
  add(file: LevelFile): void {
    this.switchTo(this.fresh(file));
    this.save(this.open.value);
  }

  switchTo(draft: Draft): void {
    const { id, savedAt } = this.open.value;
    this.saveSteps();
    this.stepsOfOthers.set(id, { ...this.steps.value, savedAt });
    const known = this.stepsOfOthers.get(draft.id);
    this.lastChange.of = "";
    batch(() => {
      this.open.value = draft;
      this.steps.value = known?.savedAt === draft.savedAt ? known : this.store.stepsOf(draft);
    });
  }

  /** Shows what another tab or device has made of the open draft. Undo leads back to how it was here. */
  catchUp(): void {
    const open = this.open.value;
    const stored = this.store.find(open.id);
    if (!stored || stored.savedAt === open.savedAt) return;
    const { past, runs } = this.steps.value;
    batch(() => {
      this.steps.value = { past: [...past, open.level], future: [], runs };
      this.open.value = stored;
    });
  }

  remove(id: string): void {
    this.store.remove(id);
    if (id !== this.open.value.id) return;
    this.steps.value = NO_STEPS;
    this.switchTo(this.list().find((draft) => draft.id !== id) ?? this.fresh(this.blank()));
  }

  /** `of` names the slider or field that made the change, if one did. */
  change(level: Design, of = ""): void {
    const old = this.open.value.level;
    if (JSON.stringify(level) === JSON.stringify(old)) return;
    const at = this.platform.frameNow();
    const goesOn = of !== "" && of === this.lastChange.of && at - this.lastChange.at < SAME_STEP_MS;
    const { past } = this.steps.value;
    this.step(level, { past: goesOn ? past : [...past, old].slice(-MAX_STEPS), future: [] });
    this.lastChange = { of, at };
  }

  undo(): void {
    const { past, future } = this.steps.value;
    if (past.length === 0) return;
    this.step(past.at(-1)!, {
      past: past.slice(0, -1),
      future: [...future, this.open.value.level],
    });
  }

  redo(): void {
    const { past, future } = this.steps.value;
    if (future.length === 0) return;
    this.step(future.at(-1)!, {
      past: [...past, this.open.value.level],
      future: future.slice(0, -1),
    });
  }

  /**
   * Saves a run with the draft. It stays through later changes, and proves the level whenever it
   * still replays well on it.
   */
  keepRun(inputs: Inputs): void {
    const [{ inputs: old }, steps] = [this.open.value, this.steps.value];
    const runs = [...steps.runs.filter((run) => run !== inputs), ...old ? [old] : []].slice(
      -MAX_EARLIER_RUNS,
    );
    this.steps.value = { ...steps, runs };
    this.save({ ...this.open.value, inputs });
  }

  /** Saves the undo steps. That takes too long for a frame, so it is done when the page is left. */
  saveSteps(): void {
    const { past, future } = this.steps.value;
    if (past.length + future.length > 0) this.store.putSteps(this.open.value, this.steps.value);
  }

  private step(level: Design, steps: Omit<Steps, "runs">): void {
    this.lastChange.of = "";
    batch(() => {
      this.steps.value = { ...this.steps.value, ...steps };
      this.save({ ...this.open.value, level });
    });
  }

  private save(changed: Draft): void {
    this.open.value = { ...changed, savedAt: Math.max(this.platform.now(), changed.savedAt + 1) };
    if (this.store.put(this.open.value)) this.say(FORKED);
  }

  private fresh({ level, remixOf, inputs }: LevelFile): Draft {
    const id = Math.floor(this.platform.random() * 36 ** 8).toString(36);
    return { id, level, remixOf, inputs, savedAt: 0 };
  }
}
