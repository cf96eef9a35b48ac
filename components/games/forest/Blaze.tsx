// The fire and what it leaves. It is brightest where it meets the wood, and cools further in.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { isLean } from "../../../client/play/lean.ts";
import {
  beside,
  type Board as Grid,
  BURNT,
  cellsOf,
  FIRE,
  SIDES,
  SIZE,
  touches,
  WOOD,
} from "../../../game/forest/board.ts";
import { Layer } from "../Layer.tsx";
import { cellPath, COLOURS, patchPath, poolPath, shapeAt } from "./cells.ts";

/** Flames change their shape this often, which keeps well under three flashes a second. */
const FLICKER_TICKS = 13;
/** The heat of the front fades over this many cells. */
const DEPTH = 5;
/** A fire this small is all front, even where it can no longer spread. */
const SMALL_FIRE = 40;
/** Up to this many cells are drawn with every nicety, on a device that keeps up. */
const FEW_CELLS = 250;
const MAX_TONGUES = 500;
/** Behind the front, one cell in this many has a tongue. */
const SPARSE = 9;
/** Relative moves from the middle of a cell, the outer flame and then its heart. */
const TONGUES = [
  ["m-.45.3q-.2-.8.65-1.8-.1.7.3 1.2.1.9-.95.6", "m-.25.35q-.1-.5.35-1.1.5 1.2-.35 1.1"],
  ["m.45.3q.15-.6-.55-1.3.05.5-.35.85-.05.8.9.45", "m.25.35q0-.4-.3-.8-.45.9.3.8"],
  ["m-.45.3q0-.5.4-1 0 .35.2.4l.2-.35q.4 1.2-.8.95", "m-.2.35q0-.3.2-.6.45.7-.2.6"],
];

/** The part of Fire's and Firebreak's states that their shared pictures need. */
export interface Forest {
  board: Grid;
  /** How many cells are on fire. */
  burning: number;
  /** How many cells have ever caught, in a game whose fire burns out. */
  caught?: number;
  stamps: { tick: number; cell: number }[];
}

/** Returns values that change whenever a cell catches or goes out, to use as dependencies. */
export function fireChanges({ board, burning, caught, stamps }: Forest): unknown[] {
  return [board, burning, caught, stamps.length];
}

interface BlazeProps {
  forest: Forest;
  time: number;
  /** Whether the view is close. From afar, single flames would be too small to see. */
  close: boolean;
}

export function Blaze({ forest, time, close }: BlazeProps): JSX.Element {
  const { board, burning, caught, stamps } = forest;
  const areFew = (cells: number) => cells <= (isLean.value ? SMALL_FIRE : FEW_CELLS);
  // A stamp does not redraw a large fire, whose cell is then hidden by its ash until the next spread.
  const stamped = areFew(burning) ? stamps.length : 0;
  const bands = useMemo(() => bandsOf(board), [board, burning + stamps.length, caught, stamped]);
  const frame = Math.floor(time / FLICKER_TICKS);
  return (
    <>
      <Layer shows={[bands]}>
        <Flames board={board} bands={bands} isFew={areFew(burning)} />
      </Layer>
      {close && burning > 0 && !isLean.value &&
        [0, 1].map((pose) => (
          <Layer key={pose} shows={[bands]} class="flicker" opacity={frame % 2 === pose ? 1 : 0}>
            <Tongues board={board} bands={bands} pose={pose} />
          </Layer>
        ))}
      <Layer shows={fireChanges(forest)}>
        <Cells
          id="ashes"
          board={board}
          kind={BURNT}
          isFew={areFew(caught ?? stamps.length)}
        />
      </Layer>
    </>
  );
}

/** The burning cells that touch wood, then those one step further in, and so on to `DEPTH`. */
function bandsOf(board: Grid): number[][] {
  const flames = cellsOf(board, FIRE);
  const isSmall = flames.length <= SMALL_FIRE;
  const bands = [flames.filter((cell) => isSmall || touches(board, cell, WOOD))];
  const left = board.slice();
  for (const cell of bands[0]) left[cell] = BURNT;
  while (bands.length < DEPTH) {
    const next: number[] = [];
    for (const cell of bands.at(-1)!) {
      for (let side = 0; side < SIDES; side++) {
        const inner = beside(cell, side);
        if (left[inner] !== FIRE) continue;
        left[inner] = BURNT;
        next.push(inner);
      }
    }
    bands.push(next);
  }
  return bands;
}

interface Burning {
  board: Grid;
  bands: number[][];
}

/** Round edges are slow to paint, so many cells are left square. */
function Cells(
  { id, board, kind, isFew }: { id: string; board: Grid; kind: number; isFew: boolean },
): JSX.Element {
  return (
    <g stroke={`url(#${kind === FIRE ? "fire" : "burnt"})`}>
      <path
        id={id}
        d={(isFew ? poolPath : cellPath)(board, kind)}
        stroke-linecap={isFew ? "round" : "butt"}
      />
    </g>
  );
}

function Flames({ board, bands, isFew }: Burning & { isFew: boolean }): JSX.Element {
  const within = (depth: number) => patchPath(bands.slice(0, depth).flat(), isFew);
  const glow = patchPath(bands[0], true);
  return (
    <>
      <g stroke="#ff6a14" stroke-linecap={isFew ? "round" : "square"}>
        {isFew && <path d={glow} stroke-width="5" stroke-opacity=".13" />}
        <g stroke-width="2.2" stroke-opacity=".35">
          <path id="front" d={glow} />
        </g>
      </g>
      {!isLean.value && <use href="#flames" y=".15" stroke="#7a2408" />}
      <Cells id="flames" board={board} kind={FIRE} isFew={isFew} />
      <g stroke={COLOURS.fire} stroke-linecap={isFew ? "round" : "butt"}>
        <path d={within(DEPTH)} stroke-opacity=".4" />
        <path d={within(3)} stroke-opacity=".6" />
        <path d={within(1)} stroke="#ffee8c" />
      </g>
    </>
  );
}

/** Tongues stand all along the front, and here and there behind it. Each pose has other shapes. */
function Tongues({ board, bands, pose }: Burning & { pose: number }): JSX.Element {
  const lotOf = (cell: number) => cell * cell + 7 * Math.floor(cell / SIZE) ** 3 >> 2;
  const front = bands.slice(0, 2).flat();
  const behind = cellsOf(board, FIRE).filter((cell) => lotOf(cell) % SPARSE === pose);
  const stride = Math.ceil((front.length + behind.length) / MAX_TONGUES);
  const cells = [...behind, ...front].filter((cell) => cell % stride === 0);
  const shape = (part: number) => (cell: number) =>
    TONGUES[(cell + lotOf(cell) + pose) % TONGUES.length][part];
  return (
    <>
      <path d={shapeAt(cells, shape(0))} fill="#ff8f17" />
      <path d={shapeAt(cells, shape(1))} fill="#fffbe0" />
    </>
  );
}
