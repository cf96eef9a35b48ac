import { HALF_WIDTH } from "../../../game/lander/hull.ts";
import { has, ledgesLeft, SHIP_HEIGHT } from "../../../game/lander/mission-rules.ts";
import type { LanderState } from "../../../game/lander/rules.ts";
import { offset, SEGMENT_WIDTH } from "../../../game/lander/terrain.ts";
import { clamp } from "../../../game/range.ts";
import { agreeing } from "../../ui/format.ts";
import type { Lead } from "../view.ts";

export interface Goal {
  name: "fuel" | "crew" | "cave" | "pad";
  x: number; // m
  y: number; // m
  width: number; // m
}

/** The way in to a cave begins this far outside its mouth. */
const MOUTH_ROOM = 9; // m

/** What the pilot should head for next. */
export function goalOf(state: LanderState): Goal {
  return routeOf(state)[0];
}

/** All that is left to reach, in order. It ends on the pad. */
function routeOf(state: LanderState): Goal[] {
  const errands = errandsOf(state);
  const mouth = mouthOf(state);
  const isOnWayIn = errands.length === 0 && mouth && isAtOrIn(state, mouth);
  return [...errands, ...mouth && !isOnWayIn ? [mouth] : [], { ...state.pad, name: "pad" }];
}

/** The fuel and the crew that are still to be fetched. */
export function errandsOf({ mission }: LanderState): Goal[] {
  if (!mission) return [];
  const { canisters, taken } = mission;
  return [
    ...canisters.filter((_, i) => !has(taken, i))
      .map(({ x, y }): Goal => ({ x, y, name: "fuel", width: 6 })),
    ...ledgesLeft(mission).map((ledge): Goal => ({ ...ledge, name: "crew" })),
  ];
}

/** A cave's mouth, at the end further from the pad. Undefined unless the pad is under a roof. */
function mouthOf({ pad, mission }: LanderState): Goal | undefined {
  const roof = mission?.roof;
  if (!roof) return undefined;
  const right = roof.left + (roof.under.length - 1) * SEGMENT_WIDTH;
  if (pad.x < roof.left || pad.x > right) return undefined;
  const x = pad.x - roof.left > right - pad.x ? roof.left - MOUTH_ROOM : right + MOUTH_ROOM;
  return { name: "cave", x, y: Math.min(...roof.under) - SHIP_HEIGHT - 2, width: MOUTH_ROOM };
}

function isAtOrIn({ ship, pad, mission }: LanderState, mouth: Goal): boolean {
  const depth = offset(mouth.x, ship.x) * Math.sign(offset(mouth.x, pad.x));
  const { under } = mission!.roof!;
  const isUnderRoof = depth > MOUTH_ROOM;
  const ceiling = isUnderRoof ? Math.max(...under) : Math.min(...under);
  return depth > -MOUTH_ROOM && depth < MOUTH_ROOM + (under.length - 1) * SEGMENT_WIDTH &&
    ship.y + SHIP_HEIGHT < ceiling;
}

/** Which way the gauge points: -1 or 1 to the side, and 0 up or down. */
export function wayTo(goal: Goal, x: number): number | undefined {
  const across = offset(x, goal.x);
  if (Math.abs(across) > goal.width / 2) return Math.sign(across);
  // The camera follows landing places, so any other goal above or below may be out of sight.
  return goal.name === "fuel" || goal.name === "cave" ? 0 : undefined;
}

/** The lead in metres, or in stops if metres would favour the one with more stops left. */
export function leadOnRoute(state: LanderState, ghost: LanderState): Lead {
  const metres = Math.round(metresToGo(ghost) - metresToGo(state));
  const stops = errandsOf(ghost).length - errandsOf(state).length;
  if (stops === 0 || stops * metres > 0) return { amount: metres, unit: "m" };
  return { amount: stops, unit: agreeing(stops, "stops") };
}

/** The way to each goal ends at the nearest part of it that will do, which is seldom its middle. */
function metresToGo(state: LanderState): number {
  let [{ x, y }, metres] = [state.ship, 0];
  for (const goal of routeOf(state)) {
    const [middle, slack] = [offset(x, goal.x), Math.max(goal.width / 2 - HALF_WIDTH, 0)];
    const across = middle - clamp(middle, -slack, slack);
    metres += Math.hypot(across, goal.y - y);
    [x, y] = [x + across, goal.y];
  }
  return metres;
}
