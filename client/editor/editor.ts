// One visit to the editor. It ties together the drafts, drawing (`Hand`), test play and sharing.

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Course, courseOf, withLevel } from "../../game/course.ts";
import { craftOf } from "../../game/designs.ts";
import { type GameState, type Outcome, toTicks } from "../../game/game.ts";
import type { LevelFault } from "../../game/level-schema.ts";
import type { Design } from "../../game/modes.ts";
import { DRAFT_MODE, draftRound, type Proof, proofOf } from "../../game/proof.ts";
import { idOf } from "../../game/registry.ts";
import { advance, begin, type Inputs, replay } from "../../game/replay.ts";
import { ordinal } from "../../game/score.ts";
import { levelPages } from "../../protocol/paths.ts";
import { RequestQueue } from "../net/requests.ts";
import { giveName } from "../page/first-name.ts";
import type { Ghost } from "../play/ghost-race.ts";
import { type GameWithSound, Session } from "../play/session.ts";
import { Speaker } from "../play/speaker.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { Saved } from "../saved.ts";
import type { Work } from "../work/work.ts";
import { BENCHES } from "./benches.ts";
import { Drafts } from "./drafts.ts";
import { Hand } from "./hand.ts";
import type { LevelFile } from "./level-file.ts";
import { type Attempt, tryWithBots } from "./trial.ts";

export const PANELS = ["Draw", "Settings", "Drafts", "Share"] as const;

export class Editor {
  readonly course: Course;
  readonly drafts: Drafts;
  readonly hand: Hand;
  readonly requests: RequestQueue;
  readonly panel: Signal<typeof PANELS[number]> = signal("Draw");
  /** The round that is being test played, while one is. */
  readonly test: Signal<Session | undefined> = signal();
  /** The bots' attempts at a level so far. */
  readonly trial: Signal<{ level: Design; attempts: Attempt[]; isOver: boolean } | undefined> =
    signal();

  readonly faults: ReadonlySignal<LevelFault[]> = computed(() =>
    craftOf(this.course.game).faultsIn(this.hand.level.value)
  );

  /** Whether the author's saved run proves the level as it is now. */
  readonly proof: ReadonlySignal<Proof | undefined> = computed(() => {
    const { level, inputs } = this.drafts.open.value;
    if (!inputs || this.blockingFault) return undefined;
    const { game } = this.course;
    return proofOf(game, level, replay(game, draftRound(level), inputs).outcome);
  });

  /** The round at the timeline's second, with nobody playing. */
  readonly scene: ReadonlySignal<GameState> = computed(() => {
    const { preview, level, bench } = this.hand;
    // A forest costs too much to draw anew on each frame of a drag, so only its markers move.
    const play = begin(this.course.game, draftRound(bench.seconds ? level.value : preview.value));
    const ticks = toTicks(this.second.value);
    while (!play.outcome && play.state.tick < ticks) advance(play, () => 0);
    return play.state;
  });

  private second = computed(() => this.hand.grip.value.second);
  private speaker: Speaker;

  constructor(
    private view: GameWithSound<GameState>,
    readonly player: PlayerSync,
    readonly work: Work,
    opening?: { id?: string; offered?: LevelFile },
  ) {
    const { platform } = player;
    const refuse = (text: string) => this.requests.refuse(text);
    this.course = courseOf(view.game, DRAFT_MODE);
    this.requests = new RequestQueue(platform);
    this.speaker = new Speaker(new Saved(platform));
    this.drafts = new Drafts(platform, work, view.game, refuse, opening);
    this.hand = new Hand(BENCHES[idOf(view.game)], this.drafts, refuse);
    if (!opening?.id && !opening?.offered && this.drafts.open.value.savedAt > 0) {
      this.requests.tell("This is your last draft. For a new one, go to Drafts.");
    }
  }

  get blockingFault(): LevelFault | undefined {
    return this.faults.value.find(({ isMinor }) => !isMinor);
  }

  undo(): void {
    this.hand.cancel();
    this.drafts.undo();
    this.recallProof();
  }

  redo(): void {
    this.hand.cancel();
    this.drafts.redo();
    this.recallProof();
  }

  /** A run that a later one has replaced may be the proof of the level that undo has brought back. */
  private recallProof(): void {
    if (this.blockingFault) return;
    for (const inputs of this.drafts.steps.value.runs) {
      this.judge(
        inputs,
        replay(this.course.game, draftRound(this.hand.level.value), inputs).outcome,
      );
    }
  }

  rollGround(): void {
    this.drafts.change(this.hand.bench.rolled(this.hand.level.value, this.drafts.anyRoll()));
  }

  startTest({ atOnce = false, against }: { atOnce?: boolean; against?: Attempt } = {}): void {
    this.hand.cancel();
    if (this.blockingFault) return this.requests.refuse(this.blockingFault.text);
    const { player, speaker } = this;
    const design = this.hand.level.value;
    const level = { ...design, medals: [0, 0, 0] as const };
    const course = withLevel(this.course, level);
    const ghosts = against?.outcome.score
      ? [ghostOf(against, design.seed, against.outcome.score)]
      : [];
    const setup = {
      ...draftRound(design),
      level,
      rulesVersion: course.game.rulesVersion,
      ranked: false,
      tickets: [],
      ghosts,
      notices: [],
    };
    const session = new Session(this.view, setup, player.platform, { course, player, speaker });
    session.phases.getReady();
    if (atOnce) session.onCommand("restart");
    this.requests.status.value = undefined;
    this.test.value = session;
  }

  stopTest(): void {
    this.speaker.hum(0);
    this.test.value = undefined;
  }

  /** Saves a finished test play if it proves the level and beats the saved run. */
  judge(inputs: Inputs, outcome: Outcome): void {
    const { game, rankings: [main] } = this.course;
    const gradeOf = (proof?: Proof) => proof?.score ? ordinal(game, main, proof.score) : Infinity;
    const proof = proofOf(game, this.hand.level.value, outcome);
    if (gradeOf(proof) < gradeOf(this.proof.value)) this.drafts.keepRun(inputs);
  }

  async tryWithBots(): Promise<void> {
    if (this.blockingFault) return this.requests.refuse(this.blockingFault.text);
    const level = this.hand.level.value;
    let trial = this.trial.value = { level, attempts: [] as Attempt[], isOver: false };
    for await (const attempt of tryWithBots(this.course.game, level)) {
      // A newer trial has started meanwhile.
      if (this.trial.value !== trial) return;
      trial = this.trial.value = { ...trial, attempts: [...trial.attempts, attempt] };
    }
    this.trial.value = { ...trial, isOver: true };
  }

  /**
   * Shares the level, and keeps the draft for the next version. `name` is for a nameless author.
   */
  async share(name = ""): Promise<void> {
    const { level, inputs = [], remixOf } = this.drafts.open.value;
    if (name.trim() && !await giveName(this.player, name, this.requests)) return;
    const link = await this.requests.send("POST /api/levels", {
      body: { game: this.course.game.id, level, inputs, remixOf },
    }, "It is shared.");
    if (link) this.player.platform.go(levelPages.level(link.id));
  }
}

function ghostOf({ who, inputs }: Attempt, seed: number, score: Ghost["score"]): Ghost {
  return {
    runId: who,
    name: who.toLowerCase(),
    seed,
    inputs,
    score,
    own: false,
    followsBest: false,
    hasNoPage: true,
  };
}
