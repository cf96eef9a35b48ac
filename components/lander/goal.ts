import { has, nextStop } from "../../game/lander/mission-rules.ts";
import type { LanderState } from "../../game/lander/rules.ts";

export interface Goal {
  name: "fuel" | "crew" | "pad";
  x: number; // m
  y: number; // m
  width: number; // m
}

/** What the pilot should head for next. */
export function goalOf({ pad, mission }: LanderState): Goal {
  const canister = mission?.canisters.find((_, i) => !has(mission.taken, i));
  if (canister) return { ...canister, name: "fuel", width: 6 };
  const stop = nextStop(pad, mission);
  return { ...stop, name: stop === pad ? "pad" : "crew" };
}
