// The cells: terrain, which is drawn once, and fire, which is drawn on a spread or a stamp.

import type { JSX } from "preact";
import { type Board as Grid, BRICK, BURNT, FIRE, SIZE, WATER } from "../../game/fire/board.ts";
import type { FireState } from "../../game/fire/rules.ts";
import { Glow } from "../Glow.tsx";
import { cellPath, Textures } from "./cells.tsx";

/** Of a larger fire, only the spreading edge gives light. */
const MAX_GLOWING = 400;

export function Terrain({ board }: { board: Grid }): JSX.Element {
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

export function Flames({ board }: { board: Grid }): JSX.Element {
  return (
    <g fill="none">
      <path id="ashes" d={cellPath(board, BURNT)} stroke="url(#burnt)" />
      <path id="flames" d={cellPath(board, FIRE)} stroke="url(#fire)" />
    </g>
  );
}

/** The burning cells that matter most, as a path. */
export function brightPath({ board, burning, front }: FireState): string {
  if (burning <= MAX_GLOWING) return cellPath(board, FIRE);
  // Every third cell will do, since the light of each reaches its neighbours.
  let path = "";
  for (let i = 0; i < front.length; i += 3) {
    path += `M${front[i] % SIZE} ${Math.floor(front[i] / SIZE)}.5h1`;
  }
  return path;
}

export function Firelight({ path }: { path: string }): JSX.Element {
  return (
    <g fill="none" stroke="#ff7a1a" stroke-linecap="round">
      <path d={path} stroke-width="6" stroke-opacity=".16" />
      <path d={path} stroke-width="2.6" stroke-opacity=".4" />
    </g>
  );
}
