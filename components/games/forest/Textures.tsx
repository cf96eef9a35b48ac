// The patterns that the cells are stroked with. Each kind has marks of its own, as well as a colour.

import type { ComponentChildren, JSX } from "preact";
import { between, integer } from "../../../game/random.ts";
import { COLOURS, type Season } from "./cells.ts";

/** The patterns of the wood and of the fire repeat after this many cells each way. */
const GROVE = 7;
const TREE = "l2.7 4h-1.3l2.7 3.4h-8.2l2.7-3.4h-1.3z";
const FLAMES = [
  "m1 0q0 3 2.2 5.2a3.4 3.2 0 1 1-6-.4q.6 1 1.3 1.2-.6-3.6 2.5-6",
  "m-1 1q3.4 2 2.6 5 .9-.4 1.3-1.4a3.2 3.2 0 1 1-5.6.8q1.9-2 1.7-4.4",
];

interface TileProps {
  id: string;
  colour?: string;
  cells: number;
  children: ComponentChildren;
}

/** A tile of `cells` × `cells`, drawn in tenths of a cell. */
export function Tile({ id, colour = "none", cells, children }: TileProps): JSX.Element {
  const side = cells * 10;
  return (
    <pattern
      id={id}
      width={cells}
      height={cells}
      viewBox={`0 0 ${side} ${side}`}
      patternUnits="userSpaceOnUse"
    >
      <path d={`M0 0h${side}v${side}H0`} fill={colour} />
      {children}
    </pattern>
  );
}

/** Returns a function that draws a shape from near the top of each cell of a grove that is of a lot. */
function planter(seed: number, lots: number): (shape: string, ...only: number[]) => string {
  const random = { seed };
  const spots = Array.from({ length: GROVE * GROVE }, (_, i) => ({
    x: (i % GROVE * 10 + between(random, 4.2, 5.8)).toFixed(1),
    y: (Math.floor(i / GROVE) * 10 + between(random, 0, 1.3)).toFixed(1),
    lot: integer(random, 0, lots - 1),
  }));
  return (shape, ...only) =>
    spots.filter(({ lot }) => only.length === 0 || only.includes(lot))
      .map(({ x, y }) => `M${x} ${y}${shape}`).join("");
}

/** One tree in each cell, so that the wood also shows how far a step goes. */
function Trees({ season: { trees, shade } }: { season: Season }): JSX.Element {
  const plant = planter(3, trees.length);
  return (
    <g class="from-near">
      <path d={plant("m-.6 7h1.2v1.7h-1.2z")} fill={shade} />
      {trees.map((fill, lot) => <path key={fill} d={plant(TREE, lot)} fill={fill} />)}
      <path d={plant("l2.7 4h-1.3l2.7 3.4h-4.1z")} fill={shade} opacity=".35" />
    </g>
  );
}

/** The inside of a blaze: the same trees, as bare trunks among the flames. */
function BurningTrees(): JSX.Element {
  const plant = planter(8, 6);
  return (
    <>
      <path d={plant("m0 5h0", 0, 3)} stroke="#ee8a14" stroke-width="8" stroke-linecap="round" />
      <path d={plant(FLAMES[0], 1, 2)} fill={COLOURS.fire} />
      <path d={plant(FLAMES[1], 3, 4)} fill="#ffc529" />
      <path
        class="from-near"
        d={plant("m0 1v7.5m-2-5.5l2 2m0 1.5l2.4-2.4", 0, 5)}
        stroke="#9c4310"
        stroke-width=".8"
        stroke-linecap="round"
      />
    </>
  );
}

export function Textures({ season }: { season: Season }): JSX.Element {
  return (
    <defs fill="none">
      <Tile id="wood" colour={season.floor} cells={GROVE}>
        <Trees season={season} />
      </Tile>
      <Tile id="water" colour={COLOURS.water} cells={3}>
        <path
          class="from-near"
          d="M2 5q1.5-1.5 3 0t3 0M22 15q1.5-1.5 3 0t3 0M12 25q1.5-1.5 3 0t3 0M13 6h4M3 16h4M23 24h4"
          stroke="#7db9f5"
          stroke-width=".7"
          stroke-linecap="round"
        />
      </Tile>
      <Tile id="brick" colour={COLOURS.brick} cells={1}>
        <path d="M0 4.7h10M0 9.7h10M3 0v4.5M8 5v4.5" stroke="#ffd9c4" stroke-width=".7" />
      </Tile>
      <Tile id="fire" colour="#f7ae1c" cells={GROVE}>
        <BurningTrees />
      </Tile>
      <Tile id="burnt" colour={COLOURS.burnt} cells={2}>
        <path
          d="M5 8V3m0 3l2-2M14 18v-6m0 4l-2-2M15 8V5M4 18v-3"
          stroke="#4f4b55"
          stroke-width=".9"
        />
        <path d="M8 8h.1M17 17h.1" stroke="#e2571b" stroke-linecap="round" />
      </Tile>
    </defs>
  );
}
