// The board on the stage: whole, or close on the hero with a minimap. style.css sizes it.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Board as Grid, type Point, SIZE } from "../../../game/forest/board.ts";
import type { Hero } from "../../../game/forest/hero.ts";
import { clamp } from "../../../game/range.ts";
import { useFrames } from "../frames.ts";
import { Layer, Mover } from "../Layer.tsx";
import { COLOURS, middleOf } from "./cells.ts";
import { heroAt } from "./Hero.tsx";

/** The minimap moves aside when the hero is this near the board's top right corner. */
const MINIMAP_CORNER = 24; // cells
const POINTER_ORBIT = 3; // cells

interface CameraProps {
  hero: Hero;
  time: number;
  close: boolean;
  minimap: ComponentChildren;
  /** Pinned to the stage's top left in a close view, when the board's corner may be hidden. */
  corner?: ComponentChildren;
  /** A class for the scene. */
  looks?: string;
  children: ComponentChildren;
}

export function Camera(
  { hero, time, close, minimap, corner, looks = "", children }: CameraProps,
): JSX.Element {
  const world = usePan((now = time) => heroAt(hero, now));
  const [x, y] = heroAt(hero, time);
  const isInTheWay = x >= SIZE - MINIMAP_CORNER && y < MINIMAP_CORNER;
  return (
    <div class={`scene ${looks}`} aria-hidden="true">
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

/** Keeps a place in the middle of the stage, but never pans past an edge of the board. */
function usePan(placeAt: (time?: number) => Point): RefObject<HTMLDivElement> {
  const world = useRef<HTMLDivElement>(null);
  const view = useRef({ side: 0, stage: [0, 0], transform: "", pan() {} }).current;
  useFrames((now) => {
    view.pan = () => {
      const [x, y] = placeAt(now).map((at, axis) => {
        const slack = Math.max(view.side - view.stage[axis], 0) / 2;
        const pixels = clamp((0.5 - at / SIZE) * view.side, -slack, slack);
        // Without a GPU, a layer that lies between pixels takes several times as long to draw.
        return Math.round(pixels * devicePixelRatio) / devicePixelRatio;
      });
      const transform = `translate(${x}px,${y}px)`;
      if (transform !== view.transform) world.current!.style.transform = view.transform = transform;
    };
    view.pan();
  });
  useLayoutEffect(() => watchSizes(world.current!, view), []);
  return world;
}

function watchSizes(
  world: HTMLElement,
  view: { side: number; stage: number[]; pan(): void },
): () => void {
  const stage = world.parentElement!;
  const observer = new ResizeObserver(() => {
    view.side = world.clientWidth;
    view.stage = [stage.clientWidth, stage.clientHeight];
    view.pan();
  });
  for (const box of [world, stage]) observer.observe(box);
  return () => observer.disconnect();
}

export function MinimapGround({ board }: { board: Grid }): JSX.Element {
  return (
    <>
      <Layer shows={[board]} opacity={0.6}>
        <use href="#waters" stroke={COLOURS.water} stroke-linecap="square" />
        <use href="#bricks" stroke={COLOURS.brick} />
      </Layer>
      <Layer>
        <use href="#flames" stroke="#f7ae1c" />
        <use href="#front" stroke={COLOURS.fire} stroke-width="3" stroke-linecap="square" />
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
