// The board on the stage: whole, or close on the hero with a minimap. style.css does the framing.

import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Board as Grid, SIZE } from "../../game/forest/board.ts";
import type { Hero } from "../../game/forest/hero.ts";
import { useFrames } from "../frames.ts";
import { Layer, Mover } from "../Layer.tsx";
import { COLOURS, middleOf, shapeAt } from "./cells.tsx";
import { heroAt } from "./Hero.tsx";

/** The minimap leaves its corner of the stage when the hero is this near that of the board. */
const MINIMAP_CORNER = 22; // cells
const POINTER_ORBIT = 3; // cells

interface CameraProps {
  hero: Hero;
  time: number;
  close: boolean;
  minimap: ComponentChildren;
  /** What stands in the board's top left corner, and in the stage's while that is out of view. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

export function Camera({ hero, time, close, minimap, corner, children }: CameraProps): JSX.Element {
  const world = useRef<HTMLDivElement>(null);
  const panned = useRef("");
  useFrames((now = time) => {
    const [x, y] = heroAt(hero, now);
    const pan = `--pan-x:${50 - x}%;--pan-y:${50 - y}%`;
    if (close && pan !== panned.current) world.current!.style.cssText = panned.current = pan;
  });
  const [x, y] = heroAt(hero, time);
  const isInTheWay = x >= SIZE - MINIMAP_CORNER && y < MINIMAP_CORNER;
  return (
    <div class="scene" aria-hidden="true">
      <div ref={world} class="world">{children}</div>
      {close && corner && <div class="corner">{corner}</div>}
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
  { hero, time, cell, colour }: { hero: Hero; time: number; cell: number; colour: string },
): JSX.Element {
  const [x, y] = middleOf(cell);
  const moves = (time: number) => {
    const at = heroAt(hero, time);
    const [across, down] = [x - at[0], y - at[1]];
    const far = Math.hypot(across, down) > POINTER_ORBIT + 1.5;
    return far ? { at, turn: Math.atan2(down, across) * 180 / Math.PI } : { opacity: 0 };
  };
  return (
    <Mover time={time} moves={moves} shows={[colour]}>
      <path
        d={`M${POINTER_ORBIT + 0.8} 0l-1.5-.85.4.85-.4.85z`}
        fill={colour}
        stroke="#000"
        stroke-width=".15"
        data-pointer
      />
    </Mover>
  );
}
