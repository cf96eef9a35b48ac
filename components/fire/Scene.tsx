import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Board as Grid, FIRE, type Point, pointOf, SIZE } from "../../game/fire/board.ts";
import { type FireState, marked } from "../../game/fire/rules.ts";
import { cloudAt } from "../../game/fire/weather.ts";
import { DIRECTIONS } from "../../game/game.ts";
import { beatOf, Layer } from "../Layer.tsx";
import { DIRECTION_NAMES } from "../directions.ts";
import type { SceneProps } from "../view.ts";
import { brightPath, Firelight, Flames, Terrain } from "./Ground.tsx";
import { COLOURS, middleOf } from "./cells.tsx";
import { Firefighter, heroAt } from "./Hero.tsx";
import { Bolts, LIGHT, type Moment, Weather } from "./Sky.tsx";

const STEAM_TICKS = 40;
const MAX_PUFFS = 6;
const POINTER_ORBIT = 4; // cells
/** The minimap leaves its corner of the stage when the hero is this near that of the board. */
const MINIMAP_CORNER = 22; // cells

export function FireScene({ state, time, ghosts, close }: SceneProps<FireState>): JSX.Element {
  const [x, y] = heroAt(state, time);
  const world = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (close) world.current!.style.cssText = `--pan-x:${50 - x}%;--pan-y:${50 - y}%`;
  }, [x, y, close]);
  return (
    <div class="scene" aria-hidden="true">
      <div ref={world} class="world">
        <Layers state={state} time={time} ghosts={ghosts} />
      </div>
      {close && <Minimap state={state} time={time} />}
    </div>
  );
}

/** These change whenever a cell does. */
function cellsOf({ board, burning, stamps }: FireState): unknown[] {
  return [board, burning, stamps.length];
}

export function Layers(
  { state, time, ghosts = [] }: Moment & { ghosts?: FireState[] },
): JSX.Element {
  const { board, hero } = state;
  const at = heroAt(state, time);
  const [x, y] = pointOf(hero.cell);
  const cells = cellsOf(state);
  const bright = useMemo(() => brightPath(state), cells);
  const fire = useMemo(() => state.burning ? nearestFire(board, [x, y]) : undefined, [
    ...cells,
    x,
    y,
  ]);
  const target = fire ?? marked(state)[0]?.cell;
  const steaming = time - (state.stamps.at(-1)?.tick ?? -Infinity) < STEAM_TICKS;
  return (
    <>
      <Layer shows={[board]}>
        <Terrain board={board} />
      </Layer>
      <Layer
        shows={[bright]}
        class="flicker"
        opacity={[1, 0.7, 0.9, 0.6][Math.floor(time / 13) % 4]}
      >
        <Firelight path={bright} />
      </Layer>
      <Layer shows={cells}>
        <Flames board={board} />
      </Layer>
      <Weather state={state} time={time} />
      <Layer shows={[board, steaming && beatOf(time)]}>
        <Steam state={state} time={time} />
      </Layer>
      {ghosts.map((ghost, i) => (
        <Layer key={i} at={heroAt(ghost, time)} opacity={0.55} shows={[ghost.hero.facing]}>
          <circle
            r="2"
            fill="#6fb6ff66"
            stroke="#9fd0ff"
            stroke-width=".2"
            stroke-dasharray=".5"
            data-ghost
          />
          <Firefighter facing={ghost.hero.facing} />
        </Layer>
      ))}
      {target !== undefined && <Pointer from={at} cell={target} hot={fire !== undefined} />}
      <Layer at={at} shows={[hero.cell, hero.facing]}>
        <circle r="5" fill="url(#cold)" opacity=".4" />
        <circle r="2.4" fill="none" stroke="#fff" stroke-width=".18" />
        <g
          data-hero
          data-x={x}
          data-y={y}
          data-facing={DIRECTION_NAMES[DIRECTIONS.indexOf(hero.facing)]}
        >
          <rect x="-.5" y="-.5" width="1" height="1" fill="#18203c" />
          <Firefighter facing={hero.facing} />
        </g>
      </Layer>
      <Bolts state={state} time={time} />
    </>
  );
}

function Steam({ state: { stamps }, time }: Moment): JSX.Element {
  return (
    <>
      {stamps.slice(-MAX_PUFFS).map(({ tick, cell }, i) => {
        const age = (time - tick) / STEAM_TICKS;
        const [x, y] = middleOf(cell);
        return age < 1 && (
          <circle
            key={i}
            cx={x + age * (cell % 3 - 1)}
            cy={y - 3 * age}
            r={0.5 + age}
            fill="#e8f0ff"
            fill-opacity={(1 - age) * 0.7}
            data-steam
          />
        );
      })}
    </>
  );
}

/** Points at the nearest fire or, while nothing burns, at the next mark. */
function Pointer({ from, cell, hot }: { from: Point; cell: number; hot: boolean }): JSX.Element {
  const [x, y] = middleOf(cell);
  const [across, down] = [x - from[0], y - from[1]];
  const far = Math.hypot(across, down) > POINTER_ORBIT + 1;
  return (
    <Layer
      at={from}
      turn={Math.atan2(down, across) * 180 / Math.PI}
      opacity={far ? 1 : 0}
      shows={[hot]}
    >
      <path
        d={`M${POINTER_ORBIT + 0.8} 0l-2-1.1.5 1.1-.5 1.1z`}
        fill={hot ? COLOURS.fire : LIGHT}
        stroke="#000"
        stroke-width=".15"
        data-pointer
      />
    </Layer>
  );
}

/** Searches row by row outwards, and stops when no further row could be nearer. */
function nearestFire(board: Grid, [x, y]: Point): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  for (let away = 0; away < SIZE && away * away < least; away++) {
    for (const row of [y - away, y + away]) {
      if (row < 0) continue;
      const cells = board.subarray(row * SIZE, (row + 1) * SIZE);
      for (const column of [cells.indexOf(FIRE, x), cells.lastIndexOf(FIRE, x)]) {
        const distance = (column - x) ** 2 + away * away;
        if (column >= 0 && distance < least) [nearest, least] = [row * SIZE + column, distance];
      }
    }
  }
  return nearest;
}

function Minimap({ state, time }: Moment): JSX.Element {
  const { storm } = state;
  const bright = useMemo(() => brightPath(state), cellsOf(state));
  const [x, y] = pointOf(state.hero.cell);
  const isInTheWay = x >= SIZE - MINIMAP_CORNER && y < MINIMAP_CORNER;
  return (
    <div class={isInTheWay ? "minimap aside" : "minimap"}>
      <Layer shows={[state.board]}>
        <use href="#waters" stroke={COLOURS.water} />
        <use href="#bricks" stroke={COLOURS.brick} />
      </Layer>
      <Layer shows={[bright]}>
        <path d={bright} stroke={COLOURS.fire} stroke-width="3" stroke-linecap="round" />
      </Layer>
      {storm && (
        <Layer at={cloudAt(storm, time)}>
          <circle r={storm.radius} fill="none" stroke={LIGHT} />
        </Layer>
      )}
      <Layer at={heroAt(state, time)}>
        <circle r="3" fill="#fff" stroke="#000" />
      </Layer>
    </div>
  );
}
