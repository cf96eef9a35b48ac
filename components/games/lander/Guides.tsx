// The pilot's aids. Those that hold text are drawn in ems, to be legible on any stage.

import type { JSX } from "preact";
import {
  coast,
  fuelLeft,
  isOverAnyStop,
  type LanderState,
  shownSpeed,
} from "../../../game/lander/rules.ts";
import { offset } from "../../../game/lander/terrain.ts";
import type { Place } from "./camera.ts";
import { goalOf, wayTo } from "./goal.ts";

export const SAFE = "#7df0b0";
const UNSAFE = "#ff7d70";
const WARM = "#ffc25e";

/** The speed as text. After touchdown, it is exactly the number that the landing is judged by. */
export function speedText({ ship, touched }: LanderState): string {
  return touched ? shownSpeed(ship, 1000).toFixed(3) : shownSpeed(ship, 10).toFixed(1);
}

export function isTooFast(state: LanderState): boolean {
  return Number(speedText(state)) > state.physics.maxLandingSpeed;
}

/**
 * Where the ship will hit if left alone: a cradle if that is on the pad, and a cross if not. It is
 * drawn about `from`, which is near the ship.
 */
export function Forecast({ state, from }: { state: LanderState; from: Place }): JSX.Element {
  const { path, end } = coast(state);
  const onPad = isOverAnyStop(end) && !end.mission?.hitRoof;
  // Dots at fixed times, so that they stand still while the ship coasts along them.
  let x = 0;
  const dots = path.map(([next, y]) =>
    `M${(x += offset(from[0] + x, next)).toFixed(1)} ${(from[1] - y).toFixed(1)}`
  );
  return (
    <g fill="none" stroke-linecap="round">
      <path d={`${dots.join("h0")}h0`} stroke="#cfe3ff99" stroke-width=".5" />
      {(end.touched || !!end.mission?.restTicks) && (
        <path
          d={dots.at(-1) + (onPad ? "m-3-1.2v1h6v-1" : "m-1-2l2 2m0-2l-2 2")}
          stroke={onPad ? SAFE : UNSAFE}
          stroke-width=".35"
        />
      )}
    </g>
  );
}

/** The speed with a tick or a warning sign; under it the fuel, and the shorter way to the goal. */
export function Gauge(
  { state, em }: { state: LanderState; em: number },
): JSX.Element {
  const { physics: { fuel }, ship } = state;
  const goal = goalOf(state);
  const fast = isTooFast(state);
  const colour = fast ? UNSAFE : SAFE;
  const way = wayTo(goal, ship.x);
  const toGoal = way ? offset(ship.x, goal.x) : goal.y - ship.y;
  const turn = (way ? 0 : -90) + (toGoal < 0 ? 180 : 0);
  return (
    <g
      transform={`scale(${em / 10})`}
      font-size="10"
      data-safe={!fast}
    >
      <path
        d={fast ? "M4-8l4.5 8h-9zM4-5v2" : "M0-4l3 3 5-6"}
        fill="none"
        stroke={colour}
        stroke-width="1.2"
        stroke-linejoin="round"
      />
      <text x="11" fill={colour}>{speedText(state)}</text>
      {fuel && <path d="M0 4h28" stroke="#fff3" stroke-width="2" />}
      {fuel && (
        <path
          d={`M0 4h${28 * Math.min(fuelLeft(state) / fuel, 1)}`}
          stroke={WARM}
          stroke-width="2"
        />
      )}
      {way !== undefined && (
        <g fill={WARM} data-pointer={way}>
          <path d="M8 12l-8-4.5v9z" transform={`rotate(${turn} 4 12)`} />
          <text x="11" y="15" font-size="8">{`${goal.name} ${Math.abs(toGoal).toFixed(0)} m`}</text>
        </g>
      )}
    </g>
  );
}

/** Stands in for a ship that is above the top edge. */
export function HighMarker({ height, em }: { height: number; em: number }): JSX.Element {
  return (
    <g transform={`scale(${em / 10})`} fill="#eef3ff" font-size="10" data-above>
      <path d="M0 2l6 9H-6z" />
      <text y="22" text-anchor="middle">{height.toFixed(0)} m up</text>
    </g>
  );
}
