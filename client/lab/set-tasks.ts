// The tasks that a player's rooms have set, and the progress that their hosts are told of.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import type { OwnTasks } from "../../protocol/tasks.ts";
import {
  itemId,
  nameFor,
  type Progress,
  refOf,
  type Solution,
  type TaskRef,
} from "../../protocol/work-items.ts";
import { call } from "../net/call.ts";
import type { Platform } from "../platform.ts";
import type { Work } from "../work/work.ts";

const REFRESH_MS = 10_000;

type OwnRoom = NonNullable<OwnTasks["rooms"]>[number];
export type SetTask = OwnRoom["tasks"][number] & { ref: TaskRef; room: OwnRoom };

/** What one Run came to: a `solution` if it passed, or else what it was told. */
export interface Attempt extends Pick<Progress, "error" | "shortfall"> {
  solution?: Solution;
}

export class SetTasks {
  readonly all: ReadonlySignal<SetTask[]> = computed(() =>
    (this.known.value.rooms ?? []).flatMap((room) =>
      room.tasks.filter(({ isTakenDown }) => !isTakenDown)
        .map((task) => ({ ...task, ref: refOf(room.code, task.task), room }))
    )
  );
  private known: Signal<OwnTasks>;
  private askedAt: number;

  /** `first` is absent if the database was down when the page was drawn. */
  constructor(private platform: Platform, private work: Work, first: OwnTasks = { stamp: "" }) {
    this.known = signal(first);
    this.askedAt = platform.now();
  }

  /** Asks for new tasks and comments now and then, unless the player is in no class. */
  async tend(): Promise<void> {
    const { stamp, rooms } = this.known.value;
    if (rooms?.length === 0 || Math.abs(this.platform.now() - this.askedAt) < REFRESH_MS) return;
    this.askedAt = this.platform.now();
    const { value } = await call(this.platform, "GET /api/me/tasks", { query: { since: stamp } });
    if (value?.rooms) this.known.value = value;
  }

  progressOn({ game, ref }: SetTask): Progress | undefined {
    return this.work.get(itemId(game, "progress", ref));
  }

  /** Whether the last solution failed when the host's browser ran it again. */
  isRefuted(task: SetTask): boolean {
    return task.refuted !== undefined && task.refuted === this.progressOn(task)?.pass;
  }

  hasPassed(task: SetTask): boolean {
    return !!this.progressOn(task)?.pass && !this.isRefuted(task);
  }

  isAskingForHelp(task: SetTask): boolean {
    const help = this.progressOn(task)?.help;
    return help !== undefined && help !== task.helped;
  }

  askForHelp(task: SetTask, isAsking: boolean): void {
    this.note(task, { help: isAsking ? this.platform.now() : undefined });
  }

  /** Sends the change at once, since the host may be watching. */
  note(task: SetTask, change: Partial<Progress> = {}): void {
    const progress = { tries: 0, hints: 0, fails: 0, ...this.progressOn(task), ...change };
    this.work.put(itemId(task.game, "progress", task.ref), {
      ...progress,
      at: this.platform.now(),
    });
    this.work.flush();
  }

  noteAttempt(task: SetTask, { solution, error, shortfall }: Attempt): void {
    const { tries = 0, fails = 0, hints = 0, hintsAtPass = hints } = this.progressOn(task) ?? {};
    const cut = (text?: string) => text?.slice(0, PILOT_LIMITS.errorLength);
    if (solution) this.work.put(itemId(task.game, "solution", task.ref), solution);
    this.note(task, {
      tries: tries + 1,
      fails: solution ? 0 : fails + 1,
      error: cut(error),
      shortfall: cut(shortfall),
      ...solution && {
        // Each pass has a name of its own, so that a check which failed by mishap is made again.
        pass: `${nameFor(solution)}-${tries}`,
        hintsAtPass: this.hasPassed(task) ? hintsAtPass : hints,
        help: undefined,
      },
    });
  }
}
