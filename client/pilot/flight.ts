// One round under a pilot. The lab, a tournament and the command line all run it through here.

import type { GameState, Round } from "../../game/game.ts";
import type { BotPilot } from "../../game/kit.ts";
import { findGame } from "../../game/registry.ts";
import { advance, begin, type Play } from "../../game/replay.ts";
import { sightOf } from "../../game/sight.ts";
import { describe } from "./describe.ts";
import { type Locate, Misstep, type PilotError, pilotErrorOf } from "./errors.ts";

const ALL_BUTTONS = 15;

/** What to fly, as plain data that can be sent to a worker. */
export interface FlightPlan {
  game: string;
  rulesVersion: number;
  round: Round;
  /** A lesson may need only the start of a round. */
  lastTick?: number;
}

export class Flight {
  readonly play: Play;

  /** Unless `isFair`, the pilot is given the real state, with all that is still to come. */
  constructor(private plan: FlightPlan, private isFair: boolean, private afterTick?: () => void) {
    this.play = begin(findGame(plan.game, plan.rulesVersion)!, plan.round);
  }

  get tick(): number {
    return this.play.state.tick;
  }

  get isOver(): boolean {
    return !!this.play.outcome || this.tick >= (this.plan.lastTick ?? Infinity);
  }

  view(): GameState {
    const { game, state } = this.play;
    return this.isFair ? sightOf(game, state) : state;
  }

  /** Plays one tick. It throws unless the answer is a whole number from 0 to 15. */
  press(answer: unknown): void {
    if (answer instanceof Promise) {
      answer.catch(() => {});
      throw new Misstep("returned a promise.");
    }
    if (!Number.isInteger(answer) || Number(answer) < 0 || Number(answer) > ALL_BUTTONS) {
      throw new Misstep(`returned ${describe(answer, 1).slice(0, 80)}.`);
    }
    advance(this.play, () => Number(answer));
    this.afterTick?.();
  }

  /** Flies to the end, or to the pilot's first error. */
  fly(pilot: BotPilot, locate: Locate): PilotError | undefined {
    const memory = {};
    try {
      while (!this.isOver) this.press(pilot(this.view(), memory));
    } catch (error) {
      return this.pilotErrorOf(error, locate);
    }
  }

  pilotErrorOf(error: unknown, locate: Locate = () => ({})): PilotError {
    if (!(error instanceof Misstep)) {
      return pilotErrorOf(`At tick ${this.tick} the code has an error`, error, locate);
    }
    const { message: cause, hint } = error;
    return { text: `At tick ${this.tick} the pilot ${cause}`, cause, ...locate(error), hint };
  }

  /** `shown` is the answer as the pilot's own language writes it. */
  wrongAnswer(shown: string): PilotError {
    return this.pilotErrorOf(new Misstep(`returned ${shown}.`));
  }

  /** Refuses a pilot whose code names another game. */
  wrongGame(named: unknown): PilotError | undefined {
    const { game } = this.plan;
    if (typeof named !== "string" || named === game) return undefined;
    return {
      text: `This pilot says that it is for ${named.slice(0, 20)}, and the game is ${game}.`,
      hint: `Open it in that game's lab, or change \`game\` to \`"${game}"\`.`,
    };
  }
}
