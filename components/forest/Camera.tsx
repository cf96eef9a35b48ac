// The board on the stage: whole, or close on the hero with a minimap. style.css does the framing.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board as Grid, type Point, SIZE } from "../../game/forest/board.ts";
import { Layer } from "../Layer.tsx";
import { COLOURS, middleOf, shapeAt } from "./cells.tsx";

/** The minimap leaves its corner of the stage when the hero is this near that of the board. */
const MINIMAP_CORNER = 22; // cells
const POINTER_ORBIT = 3; // cells

interface CameraProps {
  hero: Point;
  close: boolean;
  minimap: ComponentChildren;
  children: ComponentChildren;
}

export function Camera({ hero: [x, y], close, minimap, children }: CameraProps): JSX.Element {
  const world = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (close) world.current!.style.cssText = `--pan-x:${50 - x}%;--pan-y:${50 - y}%`;
  }, [x, y, close]);
  const isInTheWay = x >= SIZE - MINIMAP_CORNER && y < MINIMAP_CORNER;
  return (
    <div class="scene" aria-hidden="true">
      <div ref={world} class="world">{children}</div>
      {close && (
        <div class={isInTheWay ? "minimap aside" : "minimap"}>
          {minimap}
          <Layer at={[x, y]}>
            <circle r="3" fill="#fff" stroke="#000" />
          </Layer>
        </div>
      )}
    </div>
  );
}

export function MinimapGround({ board, bright }: { board: Grid; bright: number[] }): JSX.Element {
  return (
    <>
      <Layer shows={[board]}>
        <use href="#waters" stroke={COLOURS.water} />
        <use href="#bricks" stroke={COLOURS.brick} />
      </Layer>
      <Layer shows={[bright]}>
        <path
          d={shapeAt(bright, () => "h0")}
          stroke={COLOURS.fire}
          stroke-width="3"
          stroke-linecap="round"
        />
      </Layer>
    </>
  );
}

/** An arrow that circles the hero, and shows the way to a cell that is not close by. */
export function Pointer(
  { from, cell, colour }: { from: Point; cell: number; colour: string },
): JSX.Element {
  const [x, y] = middleOf(cell);
  const [across, down] = [x - from[0], y - from[1]];
  const far = Math.hypot(across, down) > POINTER_ORBIT + 1.5;
  return (
    <Layer
      at={from}
      turn={Math.atan2(down, across) * 180 / Math.PI}
      opacity={far ? 1 : 0}
      shows={[colour]}
    >
      <path
        d={`M${POINTER_ORBIT + 0.8} 0l-1.5-.85.4.85-.4.85z`}
        fill={colour}
        stroke="#000"
        stroke-width=".15"
        data-pointer
      />
    </Layer>
  );
}
