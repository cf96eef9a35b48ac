// One round under a pilot. The lab, a tournament and the command line all run it through here.

import type { GameState, Round } from "../../game/game.ts";
import type { BotPilot } from "../../game/kit.ts";
import { findGame } from "../../game/registry.ts";
import { advance, begin, type Play } from "../../game/replay.ts";
import { sightOf } from "../../game/sight.ts";
import { describe } from "./describe.ts";
import { type Locate, Misstep, type PilotError, pilotErrorOf } from "./errors.ts";

const ALL_BUTTONS = 15;
const BUTTONS_HINT = "Return buttons, such as UP | LEFT, or 0 for none.";
const RETURN_HINT = "For when no `if` applies, end the function with `return 0;`.";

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
  constructor(private plan: FlightPlan, private isFair: boolean) {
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

  press(answer: unknown): void {
    if (answer instanceof Promise) {
      answer.catch(() => {});
      const hint = "A pilot must answer at once. Take out `async` and `await`.";
      throw new Misstep("returned a promise.", hint);
    }
    if (!Number.isInteger(answer) || Number(answer) < 0 || Number(answer) > ALL_BUTTONS) {
      const hint = answer === undefined ? `${BUTTONS_HINT} ${RETURN_HINT}` : BUTTONS_HINT;
      throw new Misstep(`returned ${describe(answer, 1).slice(0, 80)}.`, hint);
    }
    advance(this.play, () => Number(answer));
  }

  /** Flies to the end, or to the pilot's first error. */
  fly(pilot: BotPilot, locate: Locate, afterTick?: () => void): PilotError | undefined {
    const memory = {};
    try {
      while (!this.isOver) {
        this.press(pilot(this.view(), memory));
        afterTick?.();
      }
    } catch (error) {
      return this.pilotErrorOf(error, locate);
    }
  }

  pilotErrorOf(error: unknown, locate: Locate = () => ({})): PilotError {
    const lead = `At tick ${this.tick} the pilot`;
    if (error instanceof Misstep) {
      return { text: `${lead} ${error.message}`, ...locate(error), hint: error.hint };
    }
    return pilotErrorOf(`At tick ${this.tick} the code has an error`, error, locate);
  }
}

type Loaded = { pilot: BotPilot; game?: string; pilotError?: never } | { pilotError: PilotError };

export async function loadPilot(url: string, locate: Locate): Promise<Loaded> {
  try {
    const exported = await import(url);
    const pilot = exported.default ?? exported.pilot;
    if (typeof pilot === "function") return { pilot, game: exported.game?.id ?? exported.game };
    const hint = "Write: export default function pilot(state) { … }";
    return { pilotError: { text: "It exports no pilot.", hint } };
  } catch (error) {
    return { pilotError: pilotErrorOf("It cannot be loaded", error, locate) };
  }
}
