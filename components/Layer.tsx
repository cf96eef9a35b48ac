// A scene is a stack of layers. Each is painted once and then moved by a CSS transform, which costs
// no layout and no paint. Only what changes shape is drawn again, and that on a slower beat.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** Every layer is a square of this many units, and may draw beyond it. */
export const SIDE = 100;

/** 15 times a second. Numbers that change faster cannot be read anyway. */
const BEAT_TICKS = 4;

export function beatOf(time: number): number {
  return Math.floor(time / BEAT_TICKS);
}

interface LayerProps {
  /** Where the children's origin goes. */
  at?: readonly [x: number, y: number];
  scale?: number;
  /** In degrees. */
  turn?: number;
  opacity?: number;
  class?: string;
  /** The children are drawn again only when one of these changes. */
  shows?: unknown[];
  children: ComponentChildren;
}

export function Layer(props: LayerProps): JSX.Element {
  const { at: [x, y] = [0, 0], scale = 1, turn = 0, opacity = 1, shows = [] } = props;
  // The first pose goes into attributes, which the server can write. A layer that has grown by a
  // quarter takes a new one, before it would blur.
  const pose = useMemo(() => ({ x, y, scale, turn }), [
    Math.round(3 * Math.log2(Math.max(scale, 0.8))),
  ]);
  const box = useRef<HTMLDivElement>(null);
  // Through the CSSOM, since the content security policy forbids style attributes.
  useLayoutEffect(() => {
    const { style } = box.current!;
    style.transformOrigin = `${pose.x}% ${pose.y}%`;
    style.transform = `translate(${x - pose.x}%,${y - pose.y}%) ` +
      `rotate(${turn - pose.turn}deg) scale(${scale / pose.scale})`;
    style.opacity = `${opacity}`;
  }, [x, y, scale, turn, opacity]);

  return useMemo(() => (
    <div ref={box} class={`layer ${props.class ?? ""}`}>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        width={SIDE}
        height={SIDE}
        overflow="visible"
      >
        <g transform={`translate(${pose.x} ${pose.y}) rotate(${pose.turn}) scale(${pose.scale})`}>
          {props.children}
        </g>
      </svg>
    </div>
  ), [pose, ...shows]);
}
