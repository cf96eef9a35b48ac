// The wood, the water and the walls. They are drawn once for each round.

import type { JSX } from "preact";
import { type Board as Grid, BRICK, SIZE, WATER } from "../../../game/forest/board.ts";
import { integer } from "../../../game/random.ts";
import { Glow } from "../Glow.tsx";
import { AUTUMN, cellPath, poolPath, type Season } from "./cells.ts";
import { Textures } from "./Textures.tsx";

const STANDS = 36;

export function Terrain({ board, season = AUTUMN }: { board: Grid; season?: Season }): JSX.Element {
  return (
    <>
      <Textures season={season} />
      <Glow id="cold" colour="#cfe6ff" />
      <rect width={SIZE} height={SIZE} fill="url(#wood)" />
      <Stands season={season} />
      <g stroke-linecap="round">
        <use href="#waters" stroke={season.shade} stroke-width="1.2" />
        <use href="#waters" class="from-near" y=".08" stroke="#8cc4f7" />
        <g stroke="url(#water)">
          <path id="waters" d={poolPath(board, WATER)} />
        </g>
      </g>
      <g class="from-near">
        <use href="#bricks" x=".25" y=".35" stroke="#0a0604" stroke-opacity=".6" />
        <use href="#bricks" y=".2" stroke="#8a2c22" />
      </g>
      <g stroke="url(#brick)">
        <path id="bricks" d={cellPath(board, BRICK)} />
      </g>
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
          fill-opacity={i % 2 ? 0.25 : 0.4}
        />
      ))}
    </>
  );
}
