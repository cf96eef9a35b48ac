// One visit to the lab. It runs the pilot on a list of grounds, and shows one of the results.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { courseOf } from "../../game/course.ts";
import type { Game, Round } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import { MAX_SEED } from "../../game/random.ts";
import { idOf } from "../../game/registry.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { messageOf } from "../../protocol/problem.ts";
import { RequestQueue } from "../net/requests.ts";
import type { PilotError } from "../pilot/errors.ts";
import { type Advice, adviceBeforeRun, cautionsIn, explain } from "../pilot/explain.ts";
import { Help } from "../pilot/help.ts";
import type { Language } from "../pilot/language.ts";
import type { Sandbox } from "../pilot/sandbox.ts";
import { Playback } from "../play/playback.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { type Ground, groundId } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";
import { flyEach, hasFailed, type Result, shippedScores } from "./flights.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { CLASSIC, fixedTasks, levelGrounds, reseeded, type Task, taskOn } from "./tasks.ts";
import { Workbook } from "./workbook.ts";

export const PANELS = ["Tick", "Hints", "Rounds", "Help", "Versions", "Hand in"] as const;

/** What one press has run, or is running. */
export interface Trial {
  source: string;
  lesson?: Lesson;
  size: number;
  results: Result[];
  /** "Unable" is no fault of the pilot's, as when the sandbox has not loaded. */
  stage: "running" | "over" | "stopped" | "unable";
}

/** A ground, and the id of the task that it would be if the lab has one. */
export interface Offered extends Ground {
  task?: string;
}

export class Lab {
  readonly help: Help;
  readonly book: Workbook;
  readonly requests: RequestQueue;
  readonly panel: Signal<typeof PANELS[number]> = signal("Tick");
  readonly trial: Signal<Trial | undefined> = signal();
  /** The round on the stage. Before any run it is the task's first ground, with no result. */
  readonly shown: Signal<{ playback: Playback; round: Round; result?: Result }>;
  readonly tasks: ReadonlySignal<Task[]>;
  readonly task: ReadonlySignal<Task> = computed(() => {
    const tasks = this.tasks.value;
    return tasks.find(({ id }) => id === this.chosen.value) ?? tasks[0];
  });
  /** How many of each task's hints are open. */
  readonly hintsOpen: Signal<Record<string, number>> = signal({});
  readonly isBusy: ReadonlySignal<boolean> = computed(() => this.trial.value?.stage === "running");
  /** Set until the language has loaded, or has failed to. */
  readonly isLoading: Signal<boolean> = signal(false);
  /**
   * What is wrong with the code. It has `text` if it is the shown round's error. What a run has
   * found is dropped once the code changes, since its line may have moved.
   */
  readonly advice: ReadonlySignal<Advice & Partial<PilotError> | undefined> = computed(() => {
    const [trial, { result }, source] = [
      this.trial.value,
      this.shown.value,
      this.book.source.value,
    ];
    const isCurrent = trial?.source === source && trial.results.includes(result!);
    const pilotError = isCurrent && result!.flown.pilotError;
    if (pilotError) return explain(this.help, source, pilotError);
    const isInDoubt = isCurrent && (hasFailed(result!) || !trial.lesson);
    return adviceBeforeRun(this.language, source) ??
      (isInDoubt ? cautionsIn(this.help, source)[0] : undefined);
  });
  /** For a viewer who has asked for less motion, a round waits to be played. */
  startsPaused = false;
  /** The task stays as it is on this page, whichever another device chooses. */
  private chosen: Signal<string | undefined>;
  private stopper = new AbortController();

  /** `offered` is what the address asks for. */
  constructor(
    readonly game: Game,
    readonly language: Language,
    readonly player: PlayerSync,
    work: Work,
    readonly sandbox: Sandbox,
    offered?: Offered,
  ) {
    this.help = new Help(idOf(game), language);
    const starter = language.starter(idOf(game));
    this.book = new Workbook(work, player.platform.now, game.id, starter, language.id);
    this.chosen = signal(this.book.lastTask);
    this.requests = new RequestQueue(player.platform);
    const fixed = fixedTasks(game);
    this.tasks = computed(() => [...fixed, ...this.book.kept.value.map(taskOn)]);
    const known = fixed.find(({ id }) => id === offered?.task);
    if (known) this.setTask(known.id);
    else if (offered) this.keep(offered);
    this.shown = signal(this.stillOf(this.task.value));
  }

  /** Gets the language ready. If that fails, Run tries again and says why. */
  async load(): Promise<void> {
    this.isLoading.value = true;
    await this.sandbox.prepare(this.language.id).catch(() => {});
    this.isLoading.value = false;
  }

  choose(id: string): void {
    this.stop();
    batch(() => {
      this.setTask(id);
      this.trial.value = undefined;
      this.shown.value = this.stillOf(this.task.value);
    });
  }

  openHints(count: number): void {
    const [{ id }, open] = [this.task.value, this.hintsOpen.value];
    this.hintsOpen.value = { ...open, [id]: Math.max(count, open[id] ?? 0) };
    this.panel.value = "Hints";
  }

  async run(): Promise<void> {
    const { id, lesson, grounds, isRolled } = this.task.value;
    const trial = await this.runOn(isRolled ? this.rolled(grounds[0].round, 1) : grounds, lesson);
    if (lesson && trial.stage === "over" && !trial.results.some(hasFailed)) this.book.pass(id);
  }

  runOnLevels(): Promise<Trial> {
    return this.runOn(levelGrounds(this.game));
  }

  /** The kind of ground that the chosen task has. A lesson's is its last level, or else Classic. */
  get kindOfGround(): Ground {
    const { lesson, grounds } = this.task.value;
    if (!lesson) return grounds[0];
    return grounds.findLast(({ round }) => levelOf(this.game.levels, round.mode)) ?? CLASSIC;
  }

  runOnNewGrounds(like = this.kindOfGround.round, count = PILOT_LIMITS.rounds): Promise<Trial> {
    return this.runOn(this.rolled(like, count));
  }

  stop(): void {
    this.stopper.abort();
    if (this.isBusy.value) this.trial.value = { ...this.trial.value!, stage: "stopped" };
  }

  show(result: Result): void {
    const { course, round, flown: { inputs, tick, pilotError } } = result;
    const playback = new Playback(course.game, round, inputs, tick);
    playback.paused.value = !!pilotError || this.startsPaused;
    playback.speed.value = this.shown.value.playback.speed.value;
    if (pilotError) playback.seek(tick);
    this.shown.value = { playback, round, result };
  }

  /** Saves a ground and makes it the task, so that Run plays it again. */
  keep({ label, round }: Ground): void {
    this.book.keep({ label, round });
    this.setTask(groundId({ label, round }));
  }

  /** Takes the place of any run that is under way. */
  private async runOn(grounds: Ground[], lesson?: Lesson): Promise<Trial> {
    this.stopper.abort();
    const { signal } = this.stopper = new AbortController();
    const [source, results] = [this.book.source.value, [] as Result[]];
    const trial: Trial = { source, lesson, size: grounds.length, results, stage: "running" };
    const update = () => void (signal.aborted || (this.trial.value = { ...trial }));
    this.requests.status.value = undefined;
    this.book.saveVersion("Run", true);
    update();
    const flights = { game: this.game, language: this.language.id, source, grounds, lesson };
    let comparing = Promise.resolve();
    try {
      for await (const result of flyEach(this.sandbox, flights, signal)) {
        // The first round is shown at once, and gives way to the first that fails.
        const isToShow = results.length === 0 || (hasFailed(result) && !results.some(hasFailed));
        results.push(result);
        if (isToShow) this.show(result);
        update();
        comparing = comparing.then(async () => {
          if (!lesson && !signal.aborted) result.shipped = await shippedScores(result);
          update();
        });
      }
      // Only the verdict on many rounds speaks of the shipped bots.
      if (grounds.length > 1) await comparing;
      trial.stage = "over";
    } catch (error) {
      trial.stage = "unable";
      if (!signal.aborted) this.requests.refuse(messageOf(error));
    }
    update();
    return signal.aborted ? { ...trial, stage: "stopped" } : trial;
  }

  private setTask(id: string): void {
    this.chosen.value = id;
    this.book.choose(id);
  }

  private rolled(round: Round, length: number): Ground[] {
    return Array.from(
      { length },
      () => reseeded(this.game, round, Math.floor(this.player.platform.random() * MAX_SEED)),
    );
  }

  private stillOf({ grounds: [{ round }] }: Task): { playback: Playback; round: Round } {
    return { playback: new Playback(courseOf(this.game, round.mode).game, round, [], 0), round };
  }
}
