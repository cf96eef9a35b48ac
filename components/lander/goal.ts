import { nextCanister, nextStop } from "../../game/lander/mission-rules.ts";
import type { LanderState } from "../../game/lander/rules.ts";
import { offset } from "../../game/lander/terrain.ts";

export interface Goal {
  name: "fuel" | "crew" | "pad";
  x: number; // m
  y: number; // m
  width: number; // m
}

/** What the pilot should head for next. */
export function goalOf({ pad, mission }: LanderState): Goal {
  const canister = nextCanister(mission);
  if (canister) return { ...canister, name: "fuel", width: 6 };
  const stop = nextStop(pad, mission);
  return { ...stop, name: stop === pad ? "pad" : "crew" };
}

/** Which way the gauge points: -1 or 1 to the side, and 0 up or down. */
export function wayTo(goal: Goal, x: number): number | undefined {
  const across = offset(x, goal.x);
  if (Math.abs(across) > goal.width / 2) return Math.sign(across);
  // The camera keeps to landing places, so fuel straight above or below may be out of sight.
  return goal.name === "fuel" ? 0 : undefined;
}
