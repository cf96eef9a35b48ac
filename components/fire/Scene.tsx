// The board is a stack of layers, so that a change repaints only its own: terrain never, fire on a
// spread or a stamp, and the few things that move on every frame.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  type Board,
  BRICK,
  BURNT,
  distanceSquared,
  FIRE,
  type Point,
  pointOf,
  SIZE,
  WATER,
} from "../../game/fire/board.ts";
import { type FireState, marked } from "../../game/fire/rules.ts";
import { cloudAt } from "../../game/fire/weather.ts";
import { DIRECTIONS } from "../../game/game.ts";
import { Glow } from "../Glow.tsx";
import { DIRECTION_NAMES } from "../play/Pads.tsx";
import type { SceneProps } from "../view.ts";
import { cellPath, COLOURS, Textures } from "./cells.tsx";
import { Firefighter, heroAt } from "./Hero.tsx";
import { Bolts, Cloud, Marks, onCell } from "./Sky.tsx";

const BOX = `0 0 ${SIZE} ${SIZE}`;
const STEAM_TICKS = 40;
const POINTER_ORBIT = 4; // cells

export function FireScene({ state, time, ghost }: SceneProps<FireState>): JSX.Element {
  const { board, burning, stamps, hero } = state;
  const terrain = useMemo(() => <Terrain board={board} />, [board]);
  const flames = useMemo(() => <Flames board={board} />, [board, burning, stamps.length]);
  const [x, y] = heroAt(state, time);

  // Through the CSSOM, since the content security policy forbids style attributes.
  const world = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    world.current!.style.cssText = `--pan-x:${50 - x}%;--pan-y:${50 - y}%`;
  }, [x, y]);

  const cloud = state.storm && cloudAt(state.storm, state.tick);
  return (
    <div class="scene" aria-hidden="true">
      <div ref={world} class="world">
        <svg viewBox={BOX}>{terrain}</svg>
        <svg viewBox={BOX} class="flicker">
          <Firelight />
        </svg>
        <svg viewBox={BOX}>{flames}</svg>
        <svg viewBox={BOX}>
          <Actors state={state} time={time} ghost={ghost} />
        </svg>
      </div>
      <svg class="minimap" viewBox={BOX}>
        <use href="#waters" stroke={COLOURS.water} />
        <use href="#bricks" stroke={COLOURS.brick} />
        <use href="#flames" stroke={COLOURS.fire} stroke-width="3" stroke-linecap="round" />
        {cloud && (
          <circle cx={cloud[0] | 0} cy={cloud[1] | 0} r={state.storm!.radius} class="cloud" />
        )}
        <circle transform={onCell(hero.cell)} r="3" fill="#fff" stroke="#000" />
      </svg>
    </div>
  );
}

export function Terrain({ board }: { board: Board }): JSX.Element {
  return (
    <>
      <Textures />
      <Glow id="cold" colour="#cfe6ff" />
      <radialGradient id="night" cx=".62" cy=".3" r=".95">
        <stop offset=".2" stop-color="#040616" stop-opacity="0" />
        <stop offset="1" stop-color="#040616" stop-opacity=".5" />
      </radialGradient>
      <rect width={SIZE} height={SIZE} fill="url(#wood)" />
      <g stroke="url(#water)">
        <path id="waters" d={cellPath(board, WATER)} />
      </g>
      <g stroke="url(#brick)">
        <path id="bricks" d={cellPath(board, BRICK)} />
      </g>
      <rect width={SIZE} height={SIZE} fill="url(#night)" />
    </>
  );
}

export function Flames({ board }: { board: Board }): JSX.Element {
  return (
    <g fill="none" stroke="url(#fire)">
      <path d={cellPath(board, BURNT)} stroke="url(#burnt)" />
      <path id="flames" d={cellPath(board, FIRE)} />
    </g>
  );
}

export function Firelight(): JSX.Element {
  return (
    <g fill="none" stroke="#ff7a1a" stroke-linecap="round">
      <use href="#flames" stroke-width="6" stroke-opacity=".16" />
      <use href="#flames" stroke-width="2.6" stroke-opacity=".4" />
    </g>
  );
}

export function Actors({ state, time, ghost }: Omit<SceneProps<FireState>, "size">): JSX.Element {
  const { board, burning, stamps, hero } = state;
  const [x, y] = pointOf(hero.cell);
  const at = heroAt(state, time);
  const fire = useMemo(() => nearestFire(board, [x, y]), [board, burning, stamps.length, x, y]);
  const target = fire ?? marked(state)[0]?.cell;
  return (
    <>
      <Cloud state={state} time={time} />
      <Marks state={state} time={time} />
      {stamps.slice(-10).map(({ tick, cell }) => {
        const age = (time - tick) / STEAM_TICKS;
        return age < 1 && (
          <g
            key={cell}
            transform={onCell(cell)}
            fill="#e8f0ff"
            opacity={(1 - age) * 0.7}
            data-steam
          >
            <circle cx={-age} cy={-2.4 * age} r={0.4 + age} />
            <circle cx={age} cy={-3.6 * age} r={0.3 + 0.8 * age} />
          </g>
        );
      })}
      {ghost && (
        <g transform={`translate(${heroAt(ghost, time)})`} opacity=".55" data-ghost>
          <circle r="2" fill="#6fb6ff66" stroke="#9fd0ff" stroke-width=".2" stroke-dasharray=".5" />
          <Firefighter facing={ghost.hero.facing} />
        </g>
      )}
      <g transform={`translate(${at})`}>
        <circle r="5" fill="url(#cold)" opacity=".4" />
        <circle r="2.4" fill="none" stroke="#fff" stroke-width=".18" />
        {target !== undefined && <Pointer from={at} cell={target} hot={burning > 0} />}
        <g
          data-hero
          data-x={x}
          data-y={y}
          data-facing={DIRECTION_NAMES[DIRECTIONS.indexOf(hero.facing)]}
        >
          <rect x="-.5" y="-.5" width="1" height="1" fill="#18203c" />
          <Firefighter facing={hero.facing} />
        </g>
      </g>
      <Bolts state={state} time={time} />
    </>
  );
}

/** Points at the nearest fire or, while nothing burns, at the next mark. */
function Pointer(
  { from, cell, hot }: { from: Point; cell: number; hot: boolean },
): JSX.Element | null {
  const [x, y] = pointOf(cell);
  const [across, down] = [x + 0.5 - from[0], y + 0.5 - from[1]];
  if (Math.hypot(across, down) < POINTER_ORBIT + 1) return null;
  return (
    <path
      d={`M${POINTER_ORBIT + 0.8} 0l-2-1.1.5 1.1-.5 1.1z`}
      transform={`rotate(${Math.atan2(down, across) * 180 / Math.PI})`}
      fill={hot ? COLOURS.fire : "#d9ecff"}
      stroke="#000"
      stroke-width=".15"
      data-pointer
    />
  );
}

function nearestFire(board: Board, point: Point): number | undefined {
  let [nearest, least] = [-1, Infinity];
  for (let cell = board.indexOf(FIRE); cell >= 0 && cell < board.length; cell++) {
    const distance = board[cell] === FIRE ? distanceSquared(cell, point) : Infinity;
    if (distance < least) [nearest, least] = [cell, distance];
  }
  return nearest < 0 ? undefined : nearest;
}
