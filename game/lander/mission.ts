// The parts that a mission adds to a flight, and how they are set into the land.

import type { Random } from "../random.ts";
import { clamp, mix, wrap } from "../range.ts";
import {
  fractalGround,
  heightAt,
  type Heights,
  offset,
  type Pad,
  SEGMENT_WIDTH,
  SEGMENTS,
  WORLD_WIDTH,
} from "./terrain.ts";

/** A mission as its designer writes it. Places are in metres to the right of the pad. */
export interface MissionPlan {
  /** Rock overhead: a cave if it is over the pad, closed at the nearer end, or else a tunnel. */
  roof?: { left: number; right: number; gap: number; thickness: number };
  /** The pad rolls this far to each side, and there and back in so many seconds. */
  sway?: { reach: number; seconds: number };
  /** Each canister floats `height` above the pad, and holds `fuel` seconds of fuel. */
  canisters?: { at: number; height: number; fuel: number }[];
  /** Each of the crew waits on a ledge of that `width`. */
  crew?: { at: number; width: number }[];
  /** Vents blow in turns. `lift` is upwards and `push` to the right, in m/s². */
  vents?: { at: number; lift: number; push: number }[];
}

/** Rock overhead. Its corners are 1.5 m apart. */
export interface Roof {
  /** The x of the roof's first corner. Each next corner is 1.5 m further right. */
  left: number; // m
  /** The height of the roof's bottom at each corner. */
  under: number[]; // m
  /** The height of the roof's top at each corner. */
  over: number[]; // m
}

/** While `isBlowing` is true, a vent pushes a ship up to 8 m to each side and 62 m above it. */
export interface Vent {
  x: number; // m
  y: number; // m
  lift: number; // m/s²
  push: number; // m/s²
}

/** What a level adds to a flight. Only its simple fields change, so a shallow copy is enough. */
export interface Mission {
  roof?: Roof;
  /** The pad rolls `reach` metres to each side of `x`, there and back in `seconds`. */
  rail?: { x: number; reach: number; seconds: number };
  /** Flying through a canister adds its `fuel`, in seconds. */
  canisters: { x: number; y: number; fuel: number }[];
  /** The places where the crew wait, one person on each. Land on them all before the pad. */
  ledges: Pad[];
  vents: Vent[];
  /** One bit for each canister that has been taken. */
  taken: number;
  /** One bit for each of the crew who is aboard. */
  aboard: number;
  /** The ticks that the ship has stood on the ground during its flight. It is 0 in the air. */
  restTicks: number;
  hitRoof: boolean;
}

const SHOULDER = 9; // m
/** How far a cave's floor and roof stray from level. */
const CAVE_ROUGHNESS = 2.5; // m
const CAVE_APPROACH = 14; // m
const WALL = 6; // m

/** Builds a mission's parts from its plan, and reshapes `ground` in place to fit them. */
export function buildMission(
  plan: MissionPlan,
  ground: Heights,
  pad: Pad,
  random: Random,
): Mission {
  const place = (at: number) => wrap(pad.x + at, WORLD_WIDTH);
  const roof = plan.roof && buildRoof(plan.roof, ground, pad, random);
  const ledges = (plan.crew ?? []).map(({ at, width }) => cutLedge(ground, place(at), width));
  return {
    roof,
    rail: plan.sway && { x: pad.x, ...plan.sway },
    canisters: (plan.canisters ?? []).map(({ at, height, fuel }) => (
      { x: place(at), y: pad.y + height, fuel }
    )),
    ledges,
    vents: (plan.vents ?? []).map(({ at, lift, push }) => (
      { x: place(at), y: heightAt(ground, place(at)), lift, push }
    )),
    taken: 0,
    aboard: 0,
    restTicks: 0,
    hitRoof: false,
  };
}

/** Sets the ground to `height` within `half` of x, and blends it into the old ground beyond. */
function reshape(
  ground: Heights,
  x: number,
  half: number,
  height: (old: number, i: number) => number,
): void {
  for (let i = 0; i < SEGMENTS; i++) {
    const beyond = Math.abs(offset(x, i * SEGMENT_WIDTH)) - half;
    if (beyond >= SHOULDER) continue;
    ground[i] = mix(height(ground[i], i), ground[i], Math.max(beyond, 0) / SHOULDER);
  }
}

function cutLedge(ground: Heights, near: number, width: number): Pad {
  const x = Math.round(near / SEGMENT_WIDTH) * SEGMENT_WIDTH;
  const y = heightAt(ground, x);
  reshape(ground, x, width / 2 + SEGMENT_WIDTH, () => y);
  return { x, y, width };
}

function buildRoof(
  { left, right, gap, thickness }: NonNullable<MissionPlan["roof"]>,
  ground: Heights,
  pad: Pad,
  random: Random,
): Roof {
  const jags = (relief: number) => {
    const heights = fractalGround(random, 0.9, relief);
    const lowest = Math.min(...heights);
    return heights.map((height) => height - lowest);
  };
  const [below, above, outside] = [jags(CAVE_ROUGHNESS), jags(2 * CAVE_ROUGHNESS), jags(9)];
  const half = (right - left) / 2;
  reshape(ground, pad.x + left + half, half + CAVE_APPROACH, (old, i) => {
    return Math.min(old, pad.y + below[i]);
  });

  const first = Math.round((pad.x + left) / SEGMENT_WIDTH);
  const count = Math.round((right - left) / SEGMENT_WIDTH) + 1;
  const isCave = left < 0 && right > 0;
  const closedEnd = -left < right ? 0 : count - 1;
  const roof: Roof = { left: first * SEGMENT_WIDTH, under: [], over: [] };
  for (let i = 0; i < count; i++) {
    const corner = wrap(first + i, SEGMENTS);
    const along = i / (count - 1);
    // A cave's roof is thickest where it joins its wall, and a tunnel's in the middle.
    const bulk = isCave ? Math.sqrt(closedEnd ? along : 1 - along) : 4 * along * (1 - along);
    roof.under.push(pad.y + gap + above[corner]);
    roof.over.push(roof.under[i] + 1.5 + bulk * (thickness + outside[corner]));
  }
  if (isCave) raiseWall(ground, roof, closedEnd, outside);
  return roof;
}

/** Closes one end of a cave with a cliff, which slopes away outside. */
function raiseWall(ground: Heights, roof: Roof, end: number, jags: number[]): void {
  const outwards = end === 0 ? -1 : 1;
  for (let i = 0; i < SEGMENTS; i++) {
    const beyond = outwards * offset(roof.left + end * SEGMENT_WIDTH, i * SEGMENT_WIDTH);
    const share = clamp(beyond < 0 ? 1 + beyond / WALL : 1 - beyond / (5 * WALL), 0, 1);
    const top = roof.over[end] + (beyond > 0 ? jags[i] / 3 : 0);
    ground[i] = Math.max(ground[i], mix(ground[i], top, share));
  }
}

export function mirrored({ roof, sway, canisters, crew, vents }: MissionPlan): MissionPlan {
  return {
    roof: roof && { ...roof, left: -roof.right, right: -roof.left },
    sway,
    canisters: canisters?.map((canister) => ({ ...canister, at: -canister.at })),
    crew: crew?.map((member) => ({ ...member, at: -member.at })),
    vents: vents?.map((vent) => ({ ...vent, at: -vent.at, push: -vent.push })),
  };
}
