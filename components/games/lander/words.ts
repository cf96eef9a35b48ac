// What Lander says of a finished flight.

import type { Game, Round } from "../../../game/game.ts";
import { HALF_WIDTH } from "../../../game/lander/hull.ts";
import { isOver, ledgesLeft } from "../../../game/lander/mission-rules.ts";
import { fuelLeft, isUnderRoof, type LanderState, speedOf } from "../../../game/lander/rules.ts";
import { offset, type Pad } from "../../../game/lander/terrain.ts";
import { type Inputs, trace } from "../../../game/replay.ts";
import { inParts } from "../story.ts";

const FOOT_GAP = 0.1; // m
const WALK = 6; // m

const QUIPS = {
  roof: ["The cave had a ceiling. It still does.", "Mind your head."],
  stranded: ["It is a long walk home.", "The rescue party needs a rescue party."],
  timeUp: ["Mission control has gone home.", "The clock has landed before you."],
  dry: ["The last part was flown as a brick.", "Fuel: all of it, too early."],
  nearly: ["So close that the paint is still good.", "The legs would like a word."],
  hard: ["Right address, wrong speed.", "The spot has been found, and also destroyed."],
  foot: ["One foot on it is one too few."],
  beside: ["You could have walked from here."],
  crater: ["They will name the crater after you.", "A bold new approach to geology."],
  lost: ["The pad sends its regards.", "You have discovered some rocks."],
};

export function quip(state: LanderState): string {
  const lines = QUIPS[causeOf(state)];
  return lines[state.tick % lines.length];
}

function causeOf(state: LanderState): keyof typeof QUIPS {
  const { ship, pad, mission, physics: { maxLandingSpeed }, touched } = state;
  const excess = speedOf(ship) / maxLandingSpeed;
  if (mission?.hitRoof) return isUnderRoof(state) ? "roof" : "lost";
  if (!touched) return mission?.restTicks && fuelLeft(state) === 0 ? "stranded" : "timeUp";
  if (fuelLeft(state) === 0) return "dry";
  const stops = [pad, ...ledgesLeft(mission)];
  if (stops.some((stop) => isOver(ship.x, stop))) return excess < 1.25 ? "nearly" : "hard";
  const isWithin = (metres: number) => ({ x, width }: Pad) =>
    Math.abs(offset(ship.x, x)) <= width / 2 + metres;
  // A foot that is over the pad is not on it if the other has struck higher rock.
  const isFootOn = (stop: Pad) => isWithin(HALF_WIDTH)(stop) && ship.y - stop.y < FOOT_GAP;
  if (stops.some(isFootOn)) return "foot";
  if (stops.some(isWithin(WALK))) return "beside";
  return excess > 3 ? "crater" : "lost";
}

/** The speed through the flight against the limit, and then how it ended. */
export function story(game: Game<LanderState>, round: Round, inputs: Inputs): string {
  const moments = trace(game, round, inputs, (state) => ({
    excess: speedOf(state.ship) / state.physics.maxLandingSpeed,
    landed: !!game.outcome(state)?.score,
  }));
  const symbols = inParts(moments, 8).map((part) => {
    const { excess } = part[part.length - 1];
    if (excess <= 1) return "🟢";
    return excess <= 2.5 ? "🔶" : "🔺";
  });
  return `🚀${symbols.join("")}${moments.at(-1)!.landed ? "🏁" : "💥"}`;
}
