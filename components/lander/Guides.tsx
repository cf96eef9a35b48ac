// The pilot's aids. Those that hold text are drawn in ems, to be legible on any stage.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../game/game.ts";
import {
  coast,
  fuelLeft,
  isOverPad,
  type LanderState,
  shownSpeed,
  windAt,
} from "../../game/lander/rules.ts";
import { offset, WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { between } from "../../game/random.ts";
import { wrap } from "../../game/range.ts";
import { type Camera, pathThrough, type Place } from "./camera.ts";

export const SAFE = "#7df0b0";
export const UNSAFE = "#ff7d70";
const WARM = "#ffc25e";

/** Once down, it is the very number that the verdict rests on. */
export function speedText({ ship, touched }: LanderState): string {
  return touched ? shownSpeed(ship, 1000).toFixed(3) : shownSpeed(ship, 10).toFixed(1);
}

export function isTooFast(state: LanderState): boolean {
  return Number(speedText(state)) > state.physics.maxLandingSpeed;
}

/** Where the ship will hit if left alone: a cradle if that is on the pad, and a cross if not. */
export function Forecast({ state }: { state: LanderState }): JSX.Element {
  const { x, y } = state.ship;
  return useMemo(() => {
    const { path, end } = coast(state);
    const onPad = isOverPad(end);
    return (
      <g transform={`translate(${-x} ${y})`} fill="none" stroke-linecap="round" data-forecast>
        <path
          d={pathThrough([[x, y], ...path])}
          stroke="#cfe3ff99"
          stroke-width=".38"
          stroke-dasharray="0 1.3"
        />
        {end.touched && (
          <path
            transform={`translate(${
              path.reduce((last, [next]) => last + offset(last, next), x)
            } ${-end.ship.y})`}
            d={onPad ? "M-3-1.2v1h6v-1" : "M-1-2l2 2m0-2l-2 2"}
            stroke={onPad ? SAFE : UNSAFE}
            stroke-width=".35"
          />
        )}
      </g>
    );
  }, [state, state.tick]);
}

/** The speed with a tick or a warning sign, and the fuel under it. */
export function Gauge(
  { state, em, flip }: { state: LanderState; em: number; flip: boolean },
): JSX.Element {
  const fast = isTooFast(state);
  const { fuel } = state.physics;
  const colour = fast ? UNSAFE : SAFE;
  return (
    <g
      transform={`translate(${flip ? -5 - 3.4 * em : 5} -4.5) scale(${em / 10})`}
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
      {fuel && <path d={`M0 4h${28 * fuelLeft(state) / fuel}`} stroke={WARM} stroke-width="2" />}
    </g>
  );
}

/** An arrow beside the ship, the shorter way round, until the pad is below. */
export function PadPointer({ state, em }: { state: LanderState; em: number }): JSX.Element | null {
  const toPad = offset(state.ship.x, state.pad.x);
  if (Math.abs(toPad) < state.pad.width / 2) return null;
  const way = Math.sign(toPad);
  return (
    <g
      transform={`translate(${way * 5} ${em * 0.5}) scale(${em / 12})`}
      fill={WARM}
      data-pointer={way}
    >
      <path d={`M${way * 36} 0l${-way * 7}-4.5v9z`} />
      <text x={way * 13} y="3.5" text-anchor="middle">{Math.abs(toPad).toFixed(0)} m</text>
    </g>
  );
}

/** Stands in for a ship that is above the top edge. */
export function HighMarker({ at: [x, y], em }: { at: Place; em: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${-WORLD_HEIGHT}) scale(${em / 10})`} fill="#eef3ff" data-above>
      <path d="M0 2l6 9H-6z" />
      <text y="22" text-anchor="middle">{(y - WORLD_HEIGHT).toFixed(0)} m up</text>
    </g>
  );
}

/** Streaks that drift with the wind, and lengthen in a gust. */
export function Wind(
  { state, time, camera }: { state: LanderState; time: number; camera: Camera },
): JSX.Element {
  const random = { seed: 3 };
  const length = windAt(state.physics, time) * 9;
  const drift = state.physics.wind * 26 * time / TICKS_PER_SECOND;
  const streaks = Array.from({ length: 36 }, () => {
    const x = wrap(
      between(random, 0, WORLD_WIDTH) + drift * between(random, 0.7, 1.3),
      WORLD_WIDTH,
    );
    return `M${camera.x + offset(camera.x, x)} ${-between(random, 20, WORLD_HEIGHT)}h${length}`;
  });
  return (
    <path
      d={streaks.join("")}
      stroke="#bcd6ff55"
      stroke-width=".25"
      stroke-linecap="round"
      data-wind
    />
  );
}
