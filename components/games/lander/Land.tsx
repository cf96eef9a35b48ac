// The scenery. None of it changes during a flight. It has no transform, `use` or `opacity`, since
// Chromium sorts each such part into layers again on every frame.

import type { JSX } from "preact";
import type { Roof } from "../../../game/lander/mission.ts";
import type { LanderState } from "../../../game/lander/rules.ts";
import { type Heights, SEGMENT_WIDTH, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import type { World } from "./worlds.ts";

/** The world wraps, so it is drawn side by side: enough turns for the widest window. */
const TURNS = [-2, -1, 0, 1, 2];
/** The lit edge of the rock, and two fainter lines under it. */
const STRATA: [depth: number, opacity: number][] = [[0, 1], [3, 0.13], [7.5, 0.06]];

/** The line of the ground, over these turns and sunk by `depth`. */
export function skyline(ground: Heights, turns = [0], depth = 0): string {
  const start = `M${turns[0] * WORLD_WIDTH} ${depth - tenths(ground[0]) / 10}`;
  return start + slopes([...ground, ground[0]]).repeat(turns.length);
}

/** The ground on every turn, filled in below. */
export function solid(ground: Heights): string {
  return `${skyline(ground, TURNS)}V40H${TURNS[0] * WORLD_WIDTH}`;
}

function tenths(metres: number): number {
  return Math.round(10 * metres);
}

/** Relative moves along a row of heights, rightwards or leftwards. */
function slopes(heights: number[], way = 1): string {
  return heights.slice(1)
    .map((y, i) => `l${way * SEGMENT_WIDTH} ${(tenths(heights[i]) - tenths(y)) / 10}`).join("");
}

/** A shape that is given as relative moves from one place, on each of these turns. */
function around(x: number, y: number, shape: string, turns = TURNS): string {
  return turns.map((turn) => `M${x + turn * WORLD_WIDTH} ${-y}${shape}`).join("");
}

export function Land({ state, world }: { state: LanderState; world: World }): JSX.Element {
  const { ground, pad, mission: { roof, rail } = {} } = state;
  const railHalf = (rail?.reach ?? 0) + pad.width / 2;
  return (
    <>
      <linearGradient id="rock" gradientUnits="userSpaceOnUse" x2="0" y1="-70" y2="0">
        <stop stop-color={world.rock[0]} />
        <stop offset="1" stop-color={world.rock[1]} />
      </linearGradient>
      <linearGradient id="beam" x2="0" y2="1">
        <stop stop-color="#ffc25e" stop-opacity="0" />
        <stop offset="1" stop-color="#ffc25e" stop-opacity=".25" />
      </linearGradient>
      <g id="land" stroke-linejoin="round">
        {roof && <Overhang roof={roof} light={world.light} />}
        <path d={solid(ground)} fill="url(#rock)" />
        <g fill="none" stroke={world.light} stroke-width=".35">
          {STRATA.map(([depth, opacity]) => (
            <path key={depth} d={skyline(ground, TURNS, depth)} stroke-opacity={opacity} />
          ))}
        </g>
        {rail && (
          <path
            d={around(rail.x - railHalf, pad.y - 1.7, `h${2 * railHalf}`)}
            stroke="#10131f"
            stroke-dasharray="1"
          />
        )}
      </g>
    </>
  );
}

export function roofOutline({ left, under, over }: Roof, turns = [0]): string {
  const thickness = (tenths(over.at(-1)!) - tenths(under.at(-1)!)) / 10;
  const outline = `${slopes(over)}v${thickness}${slopes(under.toReversed(), -1)}z`;
  return around(left, tenths(over[0]) / 10, outline, turns);
}

/** The roof of a cave or a tunnel, with the dark of the hollow under it. */
function Overhang(
  { roof, roof: { left, under }, light }: { roof: Roof; light: string },
): JSX.Element {
  return (
    <>
      <path d={around(left, 0, `v${-under[0]}${slopes(under)}V0z`)} fill="#05040a4d" />
      <path d={roofOutline(roof, TURNS)} fill="url(#rock)" stroke={light} stroke-width=".35" />
    </>
  );
}
