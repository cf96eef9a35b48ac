// One visit to the lab. It runs the pilot on a list of grounds, and shows one of the results.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Game, Round } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import { anySeed } from "../../game/random.ts";
import { idOf } from "../../game/registry.ts";
import type { Lesson } from "../../protocol/lessons/lesson.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { messageOf } from "../../protocol/problem.ts";
import type { OwnTasks } from "../../protocol/tasks.ts";
import type { TaskRef } from "../../protocol/work-items.ts";
import { RequestQueue } from "../net/requests.ts";
import type { PilotError } from "../pilot/errors.ts";
import { type Advice, adviceBeforeRun, cautionsIn, explain } from "../pilot/explain.ts";
import { Help } from "../pilot/help.ts";
import type { Language } from "../pilot/language.ts";
import type { Sandbox } from "../pilot/sandbox.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { type Ground, groundId } from "../work/grounds.ts";
import type { Work } from "../work/work.ts";
import {
  firstErrorIn,
  flyEach,
  hasFailed,
  passes,
  replayOf,
  type Result,
  shippedScores,
  type ShownRound,
  stillOf,
} from "./flights.ts";
import { Logbook } from "./logbook.ts";
import { type Attempt, SetTasks } from "./set-tasks.ts";
import {
  CLASSIC,
  fixedTasks,
  levelGrounds,
  reseeded,
  type Task,
  taskFrom,
  taskOn,
} from "./tasks.ts";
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

/** What the page's address asks for: a task by its id, or else a ground that is to become one. */
export interface Offered {
  task?: string;
  ground?: Ground;
}

const NOT_SET = "That task is not set for you. If you have a card, sign in with it.";
const NOT_KNOWN = "Your tasks cannot be fetched just now. Reload the page in a moment.";

export class Lab {
  readonly help: Help;
  readonly log: Logbook;
  readonly setTasks: SetTasks;
  readonly requests: RequestQueue;
  readonly panel: Signal<typeof PANELS[number]> = signal("Tick");
  readonly trial: Signal<Trial | undefined> = signal();
  readonly shown: Signal<ShownRound>;
  readonly tasks: ReadonlySignal<Task[]>;
  readonly task: ReadonlySignal<Task> = computed(() => {
    const tasks = this.tasks.value;
    return tasks.find(({ id }) => id === this.chosen.value) ?? tasks[0];
  });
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
  private setRef = computed(() => this.task.value.set?.ref);
  private openBook = computed(() => this.bookFor(this.setRef.value));
  /** How many hints are open, for each lesson that is not set. */
  private ownHints: Signal<Record<string, number>> = signal({});
  private stopper = new AbortController();

  constructor(
    readonly game: Game,
    readonly language: Language,
    readonly player: PlayerSync,
    readonly work: Work,
    readonly sandbox: Sandbox,
    { offered = {}, ownTasks }: { offered?: Offered; ownTasks?: OwnTasks } = {},
  ) {
    this.help = new Help(idOf(game), language);
    this.log = new Logbook(work, game.id);
    this.setTasks = new SetTasks(player.platform, work, ownTasks);
    this.chosen = signal(this.log.task);
    this.requests = new RequestQueue(player.platform);
    const fixed = fixedTasks(game);
    const set = computed(() =>
      this.setTasks.all.value.filter((task) => task.game === game.id).map((task) =>
        taskFrom(game, task)
      )
    );
    this.tasks = computed(() => [
      ...set.value,
      // A lesson that is set is listed once, so that nobody does it where their teacher cannot see.
      ...fixed.filter(({ lesson }) => !lesson || !set.value.some((task) => task.lesson === lesson)),
      ...this.log.kept.value.map(taskOn),
    ]);
    if (this.tasks.value.some(({ id }) => id === offered.task)) this.setTask(offered.task!);
    else if (offered.ground) this.keep(offered.ground);
    else if (offered.task) this.requests.refuse(ownTasks ? NOT_SET : NOT_KNOWN);
    this.shown = signal(this.firstGround());
  }

  /** The code for the chosen task. */
  get book(): Workbook {
    return this.openBook.value;
  }

  get hintsOpen(): number {
    const { id, set } = this.task.value;
    return (set ? this.setTasks.progressOn(set)?.hints : this.ownHints.value[id]) ?? 0;
  }

  hasPassed({ id, set }: Task): boolean {
    return set ? this.setTasks.hasPassed(set) : this.log.hasPassed(id, this.language.id);
  }

  /** A host may have set a task in the other language. */
  canRun({ set }: Task): boolean {
    return (set?.language ?? this.language.id) === this.language.id;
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
      this.shown.value = this.firstGround();
    });
  }

  openHints(least: number): void {
    const { id, set } = this.task.value;
    this.panel.value = "Hints";
    if (least <= this.hintsOpen) return;
    if (set) this.setTasks.note(set, { hints: least });
    else this.ownHints.value = { ...this.ownHints.value, [id]: least };
  }

  async run(): Promise<void> {
    const { id, lesson, set, grounds, isRolled } = this.task.value;
    if (set) this.book.type(this.book.source.value);
    const trial = await this.runOn(isRolled ? this.rolled(grounds[0].round, 1) : grounds, lesson);
    if (!lesson || trial.stage !== "over") return;
    const passed = passes(lesson, trial.results);
    // The code that first passes is kept for good, under a name that can be found again.
    if (passed && !this.hasPassed(this.task.value)) {
      this.book.saveVersion(`Passed “${lesson.title}”`, false, trial.source);
    }
    if (set) this.setTasks.noteAttempt(set, this.attemptIn(trial, passed));
    else if (passed) this.log.pass(id, this.language.id);
  }

  runOnLevels(): Promise<Trial> {
    return this.runOn(levelGrounds(this.game));
  }

  /** The kind of ground that the chosen task has. A lesson's is its last level, or else Classic. */
  get kindOfGround(): Ground {
    const { lesson, set, grounds } = this.task.value;
    if (!lesson || set?.mode) return grounds[0];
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
    const shown = replayOf(result);
    shown.playback.paused.value ||= this.startsPaused;
    shown.playback.speed.value = this.shown.value.playback.speed.value;
    this.shown.value = shown;
  }

  /** Saves a ground and makes it the task, so that Run plays it again. */
  keep({ label, round }: Ground): void {
    this.log.keep({ label, round });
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
    this.log.task = id;
  }

  private attemptIn({ source, results }: Trial, passed: boolean): Attempt {
    if (passed) return { solution: { source, language: this.language.id } };
    const pilotError = firstErrorIn(results);
    const error = pilotError
      ? explain(this.help, source, pilotError)
      : cautionsIn(this.help, source)[0];
    return {
      error: error?.hint ?? pilotError?.text,
      shortfall: results.find(({ shortfall }) => shortfall)?.shortfall,
    };
  }

  /** A task with no starter of its own goes on from the nearest one before it that has code. */
  private bookFor(ref?: TaskRef): Workbook {
    const { game, language, work, player: { platform: { now } } } = this;
    const cover = { game: game.id, language: language.id, starter: language.starter(idOf(game)) };
    const sets = this.tasks.peek().flatMap(({ set }) => set ?? []);
    const own = sets.find((set) => set.ref === ref);
    const earlier = (own?.starter ? [] : sets.slice(0, own && sets.indexOf(own)))
      // A host may read what is for their own room alone.
      .filter(({ room }) => !own || room.code === own.room.code)
      .map(({ ref }) => new Workbook(work, now, { ...cover, task: ref }));
    return new Workbook(work, now, {
      ...cover,
      task: ref,
      starter: own?.starter ?? cover.starter,
      goesOnFrom: () => earlier.findLast(({ saved }) => saved)?.saved,
    });
  }

  private rolled(round: Round, length: number): Ground[] {
    return Array.from(
      { length },
      () => reseeded(this.game, round, anySeed(this.player.platform.random)),
    );
  }

  private firstGround(): ShownRound {
    return stillOf(this.game, this.task.value.grounds[0].round);
  }
}
