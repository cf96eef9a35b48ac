// The player's work: the trail, the gap left in it, the fires that it holds, and a ring closing.

import type { JSX } from "preact";
import { isLean } from "../../../client/play/lean.ts";
import type { Threat } from "../../../game/firebreak/outlook.ts";
import type { FirebreakState } from "../../../game/firebreak/state.ts";
import { EARTH, type Point, pointOf, SIZE } from "../../../game/forest/board.ts";
import type { Hero } from "../../../game/forest/hero.ts";
import { toTicks } from "../../../game/game.ts";
import { clamp } from "../../../game/range.ts";
import { cellPath, middleOf, patchPath, SAND, shapeAt } from "../forest/cells.ts";
import { heroAt } from "../forest/Hero.tsx";
import { Tile } from "../forest/Textures.tsx";
import { Layer, Mover } from "../Layer.tsx";
import { type Closing, watch } from "./watch.ts";

export const SAFE = "#5dff9d";
export const GAP = "#5fe0ff";

const CHEER_TICKS = toTicks(1.6);
const SPARKS = 14;

export function Trail({ state: { board, cleared } }: { state: FirebreakState }): JSX.Element {
  return (
    <Layer shows={[board, cleared]}>
      <Earth path={cellPath(board, EARTH)} />
    </Layer>
  );
}

/** It takes no state: a component that reads a signal is drawn again only when a prop is new. */
function Earth({ path }: { path: string }): JSX.Element {
  return (
    <>
      <use href="#trail" y=".22" stroke="#2b190d" />
      <Tile id="earth" colour={SAND} cells={2}>
        <path d="M3 3h1M12 6h2M6 12h2M16 16h1" stroke="#8d7856" stroke-linecap="round" />
      </Tile>
      <g stroke={isLean.value ? SAND : "url(#earth)"}>
        <path id="trail" d={path} />
      </g>
    </>
  );
}

export function GhostTrail({ state: { board, cleared } }: { state: FirebreakState }): JSX.Element {
  return (
    <Layer shows={[board, cleared]} opacity={0.35}>
      <path d={cellPath(board, EARTH)} stroke="#6fb6ff" />
    </Layer>
  );
}

export function Gaps({ cells, time }: { cells: number[]; time: number }): JSX.Element {
  const dots = shapeAt(cells, () => "h0");
  return (
    <Layer shows={[dots]} class="flicker" opacity={0.8 + 0.2 * Math.sin(time / 6)}>
      <g stroke-linecap="round" data-gap={cells.length}>
        <path d={dots} stroke="#04121c" stroke-width="1.6" />
        <path d={dots} stroke={GAP} stroke-width="1.1" />
      </g>
    </Layer>
  );
}

/** The wood that a contained fire can still reach, which a closer line would save. */
export function Pens({ threats }: { threats: Threat[] }): JSX.Element {
  const cells = threats.flatMap(({ pen }) => pen ?? []);
  return (
    <Layer shows={[cells.length, cells[0]]}>
      <path d={patchPath(cells)} stroke="#d8ffe8" stroke-opacity=".35" />
    </Layer>
  );
}

interface CheerProps {
  closing?: Closing;
  time: number;
  /** In a close view the ring may be off the stage, so the word stays with the hero. */
  near?: Hero;
}

/** Celebrates a closed ring: it lights up, a wave and sparks leave it, and "Contained!" rises. */
export function Cheer({ closing, time, near }: CheerProps): JSX.Element | null {
  const age = closing ? (time - closing.tick) / CHEER_TICKS : 1;
  if (!closing || age >= 1) return null;
  const { inside, cell } = closing;
  const [xs, ys] = [0, 1].map((axis) => inside.map((cell) => pointOf(cell)[axis]));
  const [left, right] = [Math.min(...xs), Math.max(...xs) + 1];
  const [top, bottom] = [Math.min(...ys), Math.max(...ys) + 1];
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const radius = Math.max(right - left, bottom - top) / 2 + 1;
  const eased = 1 - (1 - age) ** 3;
  const size = near ? 2.4 : 4.6;
  const wordMoves = (time: number) => {
    const [across, down] = near ? heroAt(near, time) : [x, top];
    const margin = 3.3 * size;
    const at: Point = [clamp(across, margin, SIZE - margin), clamp(down - 2 - 3 * eased, 5, SIZE)];
    return { at, opacity: Math.min(4 * (1 - age), 1) };
  };
  return (
    <>
      <Layer shows={[closing]} opacity={(1 - age) ** 2}>
        <g class="flash" stroke-linecap="round">
          <path d={patchPath(inside)} stroke={SAFE} stroke-width="3.4" stroke-opacity=".8" />
          <path d={patchPath(inside)} stroke="#fff" stroke-opacity=".7" />
        </g>
      </Layer>
      <Layer at={[x, y]} scale={1 + 1.1 * eased} opacity={1 - age} shows={[closing]}>
        <g class="flash" fill="none" stroke={SAFE}>
          <circle r={radius} stroke-width=".35" />
          <circle
            r={radius * 1.18}
            stroke="#fff"
            stroke-width="1.3"
            pathLength={SPARKS}
            stroke-dasharray=".06 .94"
          />
        </g>
      </Layer>
      <Layer at={middleOf(cell)} scale={0.5 + eased} opacity={Math.max(1 - 2 * age, 0)}>
        <path class="flash" d="M0-4l.6 3.4 3.4.6-3.4.6-.6 3.4-.6-3.4-3.4-.6 3.4-.6z" fill="#fff" />
      </Layer>
      <Mover time={time} moves={wordMoves} shows={[size]}>
        <text class="cheer" text-anchor="middle" font-size={size} fill={SAFE} data-contained>
          Contained!
        </text>
      </Mover>
    </>
  );
}

/** Whether `Cheer` is showing, which needs the scene drawn on every frame. */
export function isCheering(state: FirebreakState): boolean {
  return state.tick - (watch(state).closings.at(-1)?.tick ?? -Infinity) < CHEER_TICKS;
}
