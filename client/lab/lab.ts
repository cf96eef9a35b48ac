// One visit to the lab. It runs the pilot on a list of grounds, and shows one of the results.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { botPlay } from "../../game/bots.ts";
import { type Course, courseOf } from "../../game/course.ts";
import type { Game, Outcome } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import { MAX_SEED } from "../../game/random.ts";
import type { Score } from "../../game/ranking.ts";
import { idOf } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { messageOf } from "../../protocol/problem.ts";
import { RequestQueue } from "../net/requests.ts";
import type { PilotError } from "../pilot/errors.ts";
import type { Flown, Sandbox } from "../pilot/sandbox.ts";
import { Playback } from "../play/playback.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { type Ground, groundId } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";
import { starterFor } from "./lessons/ladders.ts";
import { type Lesson, shortfallIn } from "./lessons/lesson.ts";
import { TOO_LONG } from "./pilot-file.ts";
import { CLASSIC, fixedTasks, levelGrounds, reseeded, type Task, taskOn } from "./tasks.ts";
import { Workbook } from "./workbook.ts";

export const PANELS = ["Tick", "Rounds", "Help", "Versions", "Hand in"] as const;

const UNFINISHED = "Your last run has not finished. If its page closed by itself, look for a " +
  "list that never stops growing. Nothing runs here until you press Run.";

export interface Result extends Ground {
  course: Course;
  flown: Flown;
  /** Absent if the round was cut short, by a pilot error or by its lesson. */
  outcome?: Outcome;
  /** Why the round does not pass its lesson. */
  shortfall?: string;
  /** What the shipped bots score here, from the weakest up. */
  shipped?: (Score | undefined)[];
}

/** What one press has run, or is running. */
export interface Trial {
  source: string;
  lesson?: Lesson;
  size: number;
  results: Result[];
  isOver: boolean;
}

/** A ground, and the id of the task that it would be if the lab has one. */
export interface Offered extends Ground {
  task?: string;
}

export function hasFailed({ flown, outcome, shortfall }: Result): boolean {
  return !!(flown.pilotError ?? outcome?.failure ?? shortfall);
}

export class Lab {
  readonly book: Workbook;
  readonly requests: RequestQueue;
  readonly panel: Signal<typeof PANELS[number]> = signal("Tick");
  readonly trial: Signal<Trial | undefined> = signal();
  /** The round on the stage. Before any run it is the task's first ground, with no result. */
  readonly shown: Signal<{ playback: Playback; result?: Result }>;
  readonly tasks: ReadonlySignal<Task[]>;
  readonly task: ReadonlySignal<Task> = computed(() => {
    const tasks = this.tasks.value;
    return tasks.find(({ id }) => id === this.chosen.value) ?? tasks[0];
  });
  readonly isBusy: Signal<boolean> = signal(false);
  /**
   * The shown round's error. It is cleared once the code changes, since its line may have moved.
   */
  readonly pilotError: ReadonlySignal<PilotError | undefined> = computed(() => {
    const [trial, { result }] = [this.trial.value, this.shown.value];
    const isCurrent = trial?.source === this.book.source.value && trial.results.includes(result!);
    return isCurrent ? result!.flown.pilotError : undefined;
  });
  /** For a viewer who has asked for less motion, a round waits to be played. */
  startsPaused = false;
  /** The task stays as it is on this page, whichever another device chooses. */
  private chosen: Signal<string | undefined>;
  private stopper = new AbortController();

  /** `offered` is what the address asks for. */
  constructor(
    readonly game: Game,
    readonly player: PlayerSync,
    work: Work,
    private sandbox: Sandbox,
    offered?: Offered,
  ) {
    this.book = new Workbook(work, player.platform.now, game.id, starterFor(idOf(game)));
    this.chosen = signal(this.book.lastTask);
    this.requests = new RequestQueue(player.platform);
    const fixed = fixedTasks(game);
    this.tasks = computed(() => [...fixed, ...this.book.kept.value.map(taskOn)]);
    if (this.book.isRunning) this.requests.refuse(UNFINISHED);
    this.book.isRunning = false;
    const known = fixed.find(({ id }) => id === offered?.task);
    if (known) this.setTask(known.id);
    else if (offered) this.keep(offered);
    this.shown = signal({ playback: this.stillOf(this.task.value) });
  }

  choose(id: string): void {
    this.stop();
    batch(() => {
      this.setTask(id);
      this.trial.value = undefined;
      this.shown.value = { playback: this.stillOf(this.task.value) };
    });
  }

  async run(): Promise<void> {
    const { id, lesson, grounds, isRolled } = this.task.value;
    const trial = await this.runOn(isRolled ? this.rolled(grounds[0], 1) : grounds, lesson);
    if (lesson && trial && !trial.results.some(hasFailed)) this.book.pass(id);
  }

  async runOnLevels(): Promise<void> {
    await this.runOn(levelGrounds(this.game));
  }

  /** The kind of ground that the chosen task has. A lesson's is its last level, or else Classic. */
  get kindOfGround(): Ground {
    const { lesson, grounds } = this.task.value;
    if (!lesson) return grounds[0];
    return grounds.findLast(({ round }) => levelOf(this.game.levels, round.mode)) ?? CLASSIC;
  }

  async runOnNewGrounds(): Promise<void> {
    await this.runOn(this.rolled(this.kindOfGround, PILOT_LIMITS.rounds));
  }

  stop(): void {
    this.stopper.abort();
  }

  show(result: Result): void {
    const { course, round, flown: { inputs, tick, pilotError } } = result;
    const playback = new Playback(course.game, round, inputs, tick);
    playback.paused.value = !!pilotError || this.startsPaused;
    playback.speed.value = this.shown.value.playback.speed.value;
    if (pilotError) playback.seek(tick);
    this.shown.value = { playback, result };
  }

  /** Saves a ground and makes it the task, so that Run plays it again. */
  keep({ label, round }: Ground): void {
    this.book.keep({ label, round });
    this.setTask(groundId({ label, round }));
  }

  /** Ends any earlier run, and flies each ground in turn. Returns false if stopped or unable to. */
  async flyAll(
    grounds: Ground[],
    each: (result: Result) => void | Promise<void>,
    lesson?: Lesson,
  ): Promise<boolean> {
    this.stop();
    const { signal } = this.stopper = new AbortController();
    const source = this.book.source.value;
    this.book.saveVersion("Run", true);
    this.book.isRunning = true;
    this.isBusy.value = true;
    try {
      if (source.length > PILOT_LIMITS.sourceLength) throw new Error(TOO_LONG);
      for (const ground of grounds) {
        const result = await this.fly(source, ground, signal, lesson);
        await each(result);
        // Code that cannot start, or that hangs, would do the same on every ground.
        if (result.flown.overran || (result.flown.pilotError && result.flown.tick === 0)) break;
      }
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) this.requests.refuse(messageOf(error));
      return false;
    } finally {
      if (this.stopper.signal === signal) {
        this.isBusy.value = false;
        this.book.isRunning = false;
      }
    }
  }

  private async runOn(grounds: Ground[], lesson?: Lesson): Promise<Trial | undefined> {
    this.requests.status.value = undefined;
    const results: Result[] = [];
    const trial = {
      source: this.book.source.value,
      lesson,
      size: grounds.length,
      results,
      isOver: false,
    };
    this.trial.value = { ...trial };
    const update = () => {
      if (this.trial.value?.results === results) this.trial.value = { ...trial };
    };
    trial.isOver = await this.flyAll(grounds, async (result) => {
      // The first round is shown at once, and gives way to the first that fails.
      if (results.length === 0 || (hasFailed(result) && !results.some(hasFailed))) {
        this.show(result);
      }
      results.push(result);
      update();
      if (!lesson) result.shipped = await shippedScores(result);
      update();
    }, lesson);
    update();
    return trial.isOver ? trial : undefined;
  }

  private async fly(
    source: string,
    ground: Ground,
    until: AbortSignal,
    lesson?: Lesson,
  ): Promise<Result> {
    const { round } = ground;
    const course = courseOf(this.game, round.mode);
    const { game, game: { id, rulesVersion } } = course;
    const lastTick = lesson?.lastTick;
    const flown = await this.sandbox.fly(
      { source, game: id, rulesVersion, round, lastTick },
      until,
    );
    until.throwIfAborted();
    if (flown.pilotError) return { ...ground, course, flown };
    const { outcome, state } = replay(game, round, flown.inputs);
    const shortfall = lesson && shortfallIn(lesson, game, round, flown.inputs);
    return {
      ...ground,
      course,
      flown,
      shortfall,
      outcome: state.tick === flown.tick ? outcome : undefined,
    };
  }

  private setTask(id: string): void {
    this.chosen.value = id;
    this.book.choose(id);
  }

  private rolled(ground: Ground, length: number): Ground[] {
    return Array.from(
      { length },
      () => reseeded(this.game, ground.round, Math.floor(this.player.platform.random() * MAX_SEED)),
    );
  }

  private stillOf({ grounds: [{ round }] }: Task): Playback {
    return new Playback(courseOf(this.game, round.mode).game, round, [], 0);
  }
}

/**
 * Scores the shipped bots on the same round. It yields before each, to keep the page responsive.
 */
async function shippedScores({ course, round }: Result): Promise<(Score | undefined)[]> {
  const scores = [];
  for (const skill of Object.values(SKILLS)) {
    await new Promise((resolve) => setTimeout(resolve));
    scores.push(botPlay(course.game, round, skill).outcome.score);
  }
  return scores;
}
