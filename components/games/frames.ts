// Between beats Preact is left out, and the few things that change on every frame are written
// straight to the page.

import type { ReadonlySignal } from "@preact/signals";
import { type Context, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";

type Time = ReadonlySignal<number> | undefined;

/** The moment that is being drawn. Outside a stage there is none, and nothing moves by itself. */
export const FrameTime: Context<Time> = createContext<Time>(undefined);

/** Calls `draw` after each render, and with the time on every frame if it `moves`. */
export function useFrames(draw: (time?: number) => void, moves = true): void {
  const time = useContext(FrameTime);
  // `draw` goes through a ref, since a hook would keep the first closure and all that it holds.
  const latest = useRef<typeof draw>(null!);
  latest.current = draw;
  useLayoutEffect(() => latest.current());
  useLayoutEffect(() => moves ? time?.subscribe((now) => latest.current(now)) : undefined, [time]);
}

export function writeData(element: SVGElement, [x, y]: readonly (number | string)[]): void {
  element.setAttribute("data-x", `${x}`);
  element.setAttribute("data-y", `${y}`);
}
