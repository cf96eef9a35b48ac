import { fuelLeft, type LanderState } from "./lander/rules.ts";
import type { Play } from "./replay.ts";

/** Why a round has no score, for someone who has not watched it and seen the fuel run out. */
export function whyNoScore({ game, state, outcome }: Play): string | undefined {
  const isDry = game.id === "lander" && fuelLeft(state as LanderState) === 0;
  const isInFlight = !(state as LanderState).mission?.restTicks;
  return outcome?.failure && isDry && isInFlight
    ? `The fuel ran out. ${outcome.failure}`
    : outcome?.failure;
}
