// Bots try a level in short time slices, so that the page stays responsive.

import { pilotOf } from "../../game/bots.ts";
import type { Game, Outcome } from "../../game/game.ts";
import type { Design } from "../../game/modes.ts";
import { draftRound } from "../../game/proof.ts";
import { advance, begin, type Inputs, type Pilot } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { sleep } from "../net/retry.ts";

const SLICE_MS = 10;

export interface Attempt {
  who: string;
  outcome: Outcome;
  inputs: Inputs;
}

export async function* tryWithBots(game: Game, level: Design): AsyncGenerator<Attempt> {
  const pilots: Record<string, Pilot> = {
    "Doing nothing": () => 0,
    "A clumsy bot": pilotOf(game, SKILLS.weak, level.seed),
    "A good bot": pilotOf(game, SKILLS.best, level.seed),
  };
  for (const [who, pilot] of Object.entries(pilots)) {
    const play = begin(game, draftRound(level));
    while (!play.outcome) {
      await sleep(0);
      const until = performance.now() + SLICE_MS;
      while (!play.outcome && performance.now() < until) advance(play, pilot);
    }
    yield { who, outcome: play.outcome, inputs: play.inputs };
  }
}
