// The cells: terrain, which is drawn once, and fire, which is drawn when a cell changes.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isLean } from "../../../client/play/lean.ts";
import {
  type Board as Grid,
  BRICK,
  BURNT,
  cellsOf,
  FIRE,
  SIZE,
  WATER,
} from "../../../game/forest/board.ts";
import { integer } from "../../../game/random.ts";
import { Glow } from "../Glow.tsx";
import { beatOf, Layer } from "../Layer.tsx";
import { AUTUMN, cellPath, middleOf, type Season, shapeAt, Textures } from "./cells.tsx";

/** Of a larger fire, only the spreading edge gives light and throws up flames. */
const MAX_BRIGHT = 400;
/** Flames change their shape this often, which keeps well under three flashes a second. */
const FLICKER_TICKS = 13;
const STANDS = 36;
const SMOKE_TICKS = 150;
const MAX_PUFFS = 14;

/** The part of Fire's and Firebreak's states that their shared pictures need. */
export interface Forest {
  board: Grid;
  /** How many cells are on fire. */
  burning: number;
  /** The cells that caught last, in a game whose fire does not burn out. */
  front?: number[];
  /** How many cells have ever caught, in a game whose fire burns out. */
  caught?: number;
  stamps: { tick: number; cell: number }[];
}

export function Terrain({ board, season = AUTUMN }: { board: Grid; season?: Season }): JSX.Element {
  return (
    <>
      <Textures season={season} />
      <Glow id="cold" colour="#cfe6ff" />
      <radialGradient id="night" cx=".62" cy=".3" r=".95">
        <stop offset=".2" stop-color="#040616" stop-opacity="0" />
        <stop offset="1" stop-color="#040616" stop-opacity=".45" />
      </radialGradient>
      <rect width={SIZE} height={SIZE} fill="url(#wood)" />
      <Stands season={season} />
      <use
        href="#waters"
        class="shore"
        stroke="#5a5646"
        stroke-width="1.4"
        stroke-linecap="round"
      />
      <use href="#waters" class="shore" stroke="#7db9ee" stroke-width="1.14" />
      <g stroke="url(#water)">
        <path id="waters" d={cellPath(board, WATER)} />
      </g>
      <use href="#bricks" x=".3" y=".4" stroke="#0a0604" stroke-opacity=".55" />
      <use href="#bricks" y=".2" stroke="#6f221c" />
      <use href="#bricks" y="-.1" stroke="#f08c72" />
      <g stroke="url(#brick)">
        <path id="bricks" d={cellPath(board, BRICK)} />
      </g>
      <rect width={SIZE} height={SIZE} fill="url(#night)" />
    </>
  );
}

/** Patches of darker and of lighter trees, so that the wood is not the same everywhere. */
function Stands({ season: { stands } }: { season: Season }): JSX.Element {
  const random = { seed: 11 };
  return (
    <>
      <Glow id="stand-0" colour={stands[0]} />
      <Glow id="stand-1" colour={stands[1]} />
      {Array.from({ length: STANDS }, (_, i) => (
        <circle
          key={i}
          cx={integer(random, 12, SIZE - 12)}
          cy={integer(random, 12, SIZE - 12)}
          r={integer(random, 6, 12)}
          fill={`url(#stand-${i % 2})`}
          fill-opacity={i % 2 ? 0.3 : 0.55}
        />
      ))}
    </>
  );
}

/** Returns values that change whenever a cell catches or goes out, to use as dependencies. */
export function fireChanges({ board, burning, caught, stamps }: Forest): unknown[] {
  return [board, burning, caught, stamps.length];
}

/** The cells that get light and flames: all of a small fire, and a sample of a large one. */
export function useBrightCells(forest: Forest): number[] {
  return useMemo(() => {
    const { board, burning, front } = forest;
    if (burning <= MAX_BRIGHT) return cellsOf(board, FIRE);
    const edge = front ?? cellsOf(board, FIRE);
    const stride = Math.ceil(2 * edge.length / MAX_BRIGHT);
    return edge.filter((cell, i) => i % stride === 0 && board[cell] === FIRE);
  }, fireChanges(forest));
}

interface BlazeProps {
  forest: Forest;
  bright: number[];
  time: number;
  /** Whether the view is close. From afar, single flames would be too small to see. */
  close: boolean;
}

export function Blaze({ forest, bright, time, close }: BlazeProps): JSX.Element {
  const frame = Math.floor(time / FLICKER_TICKS);
  // Even an empty layer costs something on every frame.
  const isAlight = bright.length > 0 && !isLean.value;
  const smoking = !isLean.value && time - (forest.stamps.at(-1)?.tick ?? -Infinity) < SMOKE_TICKS;
  return (
    <>
      {isAlight && (
        <Layer shows={[bright]} class="flicker" opacity={[1, 0.7, 0.9, 0.6][frame % 4]}>
          <Firelight cells={bright} />
        </Layer>
      )}
      <Layer shows={fireChanges(forest)}>
        <Flames board={forest.board} />
      </Layer>
      {close && isAlight &&
        [0, 1].map((pose) => (
          <Layer key={pose} shows={[bright]} class="flicker" opacity={frame % 2 === pose ? 1 : 0}>
            <Tongues cells={bright} pose={pose} />
          </Layer>
        ))}
      {smoking && (
        <Layer shows={[forest.board, beatOf(time)]}>
          <Smoke stamps={forest.stamps} time={time} />
        </Layer>
      )}
    </>
  );
}

function Flames({ board }: { board: Grid }): JSX.Element {
  return (
    <g fill="none">
      <path id="ashes" d={cellPath(board, BURNT)} stroke="url(#burnt)" />
      <path id="flames" d={cellPath(board, FIRE)} stroke="url(#fire)" />
    </g>
  );
}

function Firelight({ cells }: { cells: number[] }): JSX.Element {
  const path = shapeAt(cells, () => "h0");
  return (
    <g fill="none" stroke="#ff7a1a" stroke-linecap="round">
      <path d={path} stroke-width="6" stroke-opacity=".16" />
      <path d={path} stroke-width="3" stroke-opacity=".4" />
    </g>
  );
}

/** Tongues of flame. Neighbours lean opposite ways, and swap with each pose. */
function Tongues({ cells, pose }: { cells: number[]; pose: number }): JSX.Element {
  const leans = (cell: number) => (cell + Math.floor(cell / SIZE) + pose) % 2 === 0;
  const outer = (cell: number) =>
    leans(cell)
      ? "m-.42.2q-.1-.6.6-1.3q-.1.5.25.9q.05.75-.85.4"
      : "m.42.2q.1-.5-.55-1q.05.4-.3.7q0 .6.85.3";
  const inner = (cell: number) =>
    leans(cell) ? "m-.2.25q0-.4.3-.7q.35.8-.3.7" : "m.2.25q0-.3-.25-.5q-.35.6.25.5";
  return (
    <>
      <path d={shapeAt(cells, outer)} fill="#ff8a1e" />
      <path d={shapeAt(cells, inner)} fill="#fff3a8" />
    </>
  );
}

/** Steam where the hero has just stamped, which rises and greys into smoke. */
function Smoke({ stamps, time }: Pick<Forest, "stamps"> & { time: number }): JSX.Element {
  return (
    <>
      {stamps.slice(-MAX_PUFFS).map(({ tick, cell }, i) => {
        const age = (time - tick) / SMOKE_TICKS;
        const [x, y] = middleOf(cell);
        return age < 1 && (
          <circle
            key={i}
            cx={x + age * (1 + cell % 3 / 2)}
            cy={y - 4 * age}
            r={0.45 + 1.1 * age}
            fill={age < 0.15 ? "#e8f0ff" : "#a9adba"}
            fill-opacity={(1 - age) * 0.5}
          />
        );
      })}
    </>
  );
}
