// Changes to a Lander level that are more than setting one field.

import { HEIGHTS, type LanderDesign, MIN_ROOF_WIDTH } from "../../game/lander/level-schema.ts";
import { MOON } from "../../game/lander/modes.ts";
import {
  fractalGround,
  makeTerrain,
  offset,
  type Pad,
  SEGMENT_WIDTH,
  SEGMENTS,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from "../../game/lander/terrain.ts";
import { clamp, mix, wrap } from "../../game/range.ts";
import { type Place, withValue } from "./workbench.ts";

const SLOPE_CORNERS = 5;

export const tenths = (value: number) => Math.round(value * 10) / 10;
const toHeight = (y: number) => tenths(clamp(y, HEIGHTS.min, HEIGHTS.max));

export function padOf({ conditions, seed }: LanderDesign): Pad {
  const padWidth = (conditions.padWidth ?? MOON.padWidth) +
    2 * (conditions.mission?.sway?.reach ?? 0);
  return makeTerrain({ seed }, { ...MOON, ...conditions, padWidth }).pad;
}

/** A mission's places are in metres to the right of the pad. */
export function fromPad(design: LanderDesign, x: number): number {
  return tenths(offset(padOf(design).x, x));
}

/** The same ground as plain heights, which can be dragged one by one. */
function withOwnHeights(design: LanderDesign): LanderDesign {
  const { canyonDepth, ridgeHeight, ...conditions } = design.conditions;
  const land = { ...MOON, ...design.conditions };
  const random = { seed: design.seed };
  const heights = canyonDepth || ridgeHeight
    ? makeTerrain(random, land).ground
    : conditions.heights ?? fractalGround(random, land.roughness, land.relief);
  const padHeight = toHeight(padOf(design).y);
  return { ...design, conditions: { ...conditions, heights: heights.map(toHeight), padHeight } };
}

export function rolled(design: LanderDesign, seed: number): LanderDesign {
  const { heights: _heights, padHeight: _padHeight, ...conditions } = design.conditions;
  return { ...design, seed, conditions };
}

/** The skyline follows the drag, and slopes back to the old ground on each side. */
export function reshaped(design: LanderDesign, path: Place[]): LanderDesign {
  const own = withOwnHeights(design);
  const drawn = new Map<number, number>();
  for (const [i, [x, y]] of path.entries()) {
    const [fromX, fromY] = path[i - 1] ?? path[i];
    const [first, last] = [fromX, x].map((x) => Math.round(x / SEGMENT_WIDTH));
    const steps = Math.abs(last - first);
    for (let step = 0; step <= steps; step++) {
      const corner = (first + step * Math.sign(last - first)) % SEGMENTS;
      drawn.set(corner, mix(fromY, y, steps > 0 ? step / steps : 1));
    }
  }
  const heights = own.conditions.heights!.map((old, corner) => {
    for (let away = 0; away < SLOPE_CORNERS; away++) {
      const near = drawn.get(wrap(corner + away, SEGMENTS)) ??
        drawn.get(wrap(corner - away, SEGMENTS));
      if (near !== undefined) return toHeight(mix(near, old, away / SLOPE_CORNERS));
    }
    return old;
  });
  return withValue(own, "conditions.heights", heights);
}

/** Moves the pad, and the roof too, since a cave must stay over it. All else stays where it is. */
export function withPadAt(design: LanderDesign, [x, y]: Place): LanderDesign {
  const old = padOf(design);
  const base = design.conditions.canyonDepth ? withOwnHeights(design) : design;
  const moved = {
    ...base,
    conditions: { ...base.conditions, padX: tenths(x), padHeight: toHeight(y) },
  };
  const { mission } = moved.conditions;
  if (!mission) return moved;
  const pad = padOf(moved);
  const staying = <Part extends { at: number }>(part: Part) => (
    { ...part, at: tenths(offset(pad.x, old.x + part.at)) }
  );
  return withValue(moved, "conditions.mission", {
    ...mission,
    crew: mission.crew?.map(staying),
    vents: mission.vents?.map(staying),
    canisters: mission.canisters?.map((canister) => (
      {
        ...staying(canister),
        height: tenths(clamp(old.y + canister.height, 0, WORLD_HEIGHT) - pad.y),
      }
    )),
  });
}

/** Sets the roof, with its underside as near to `y` as a roof's limits allow. */
export function withRoof(design: LanderDesign, x0: number, x1: number, y: number): LanderDesign {
  const { padX, mission } = design.conditions;
  const [least, most] = [
    Math.max(-padX, -WORLD_WIDTH / 2),
    Math.min(WORLD_WIDTH - padX, WORLD_WIDTH / 2),
  ];
  const left = Math.ceil(clamp(Math.min(x0, x1) - padX, least, most - MIN_ROOF_WIDTH - 2));
  const right = Math.floor(clamp(Math.max(x0, x1) - padX, left + MIN_ROOF_WIDTH, most));
  const gap = Math.round(clamp(y - padOf(design).y, 10, 40));
  const thickness = mission?.roof?.thickness ?? 10;
  return withValue(design, "conditions.mission.roof", { left, right, gap, thickness });
}
