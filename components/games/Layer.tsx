// A scene is a stack of layers. Each is painted once and then moved by a CSS transform, which costs
// no layout and no paint. Only what changes shape is drawn again, and that on a slower beat.

import {
  Component,
  type ComponentChildren,
  type Context,
  createContext,
  type JSX,
  type Ref,
} from "preact";
import { useContext, useMemo, useRef } from "preact/hooks";
import { useFrames } from "./frames.ts";

/** Every layer is a square of this many units, and may draw beyond it. */
export const SIDE = 100;

/** A beat comes 10 times a second. Between beats, things only move. */
const BEAT_TICKS = 6;

export function beatOf(time: number): number {
  return Math.floor(time / BEAT_TICKS);
}

/** Where a layer is, and how it shows. */
export interface Placing {
  /** Where the children's origin goes. */
  at?: readonly [x: number, y: number];
  scale?: number;
  /** The angle, in degrees. */
  turn?: number;
  opacity?: number;
}

interface LayerProps extends Placing {
  class?: string;
  /** The children are drawn again only when one of these changes. */
  shows?: unknown[];
  /** Places the layer on each frame, between the beats on which the scene is drawn. */
  moves?(time: number): Placing;
  children: ComponentChildren;
}

/** While this context is true, layers are plain groups, which is all that an SVG file can hold. */
export const StillPicture: Context<boolean> = createContext(false);

/** A layer whose place is a function of the time. */
export function Mover(
  props: LayerProps & Required<Pick<LayerProps, "moves">> & { time: number },
): JSX.Element {
  return <Layer {...props} {...props.moves(props.time)} />;
}

export function Layer(props: LayerProps): JSX.Element {
  const { at: [x, y] = [0, 0], scale = 1, turn = 0, shows = [], moves } = props;
  const pose = usePose(x, y, scale, turn);
  const box = useRef<HTMLDivElement>(null);
  useFrames(
    (time) =>
      place(box.current!, pose, time === undefined ? props : { ...props, ...moves?.(time) }),
    !!moves,
  );

  const isStill = useContext(StillPicture);
  if (isStill) return <Posed pose={pose}>{props.children}</Posed>;
  return <Painted {...props} shows={[pose, ...shows]} pose={pose} box={box} />;
}

/**
 * Returns the pose that goes into a layer's attributes, which the server can write. A layer that
 * has grown by a quarter takes a new pose, before it would blur. The hook has its own function
 * because it keeps its closure, and a closure over a layer's children would keep every round's tree
 * alive.
 */
function usePose(x: number, y: number, scale: number, turn: number): Pose {
  return useMemo(() => ({ x, y, scale, turn }), [Math.round(3 * Math.log2(Math.max(scale, 0.8)))]);
}

/** Moves a layer through the CSSOM, since the content security policy forbids style attributes. */
function place(box: HTMLElement, pose: Pose, placing: Placing): void {
  const { style } = box;
  const { at: [x, y] = [0, 0], scale = 1, turn = 0 } = placing;
  // Nobody sees a finer step, and most frames then have none to write.
  const opacity = Math.round((placing.opacity ?? 1) * 20) / 20;
  const { written } = pose;
  if (!written) {
    style.transformOrigin = `${pose.x}% ${pose.y}%`;
    box.querySelector("i")?.style.setProperty("inset", `${pose.y}% ${pose.x}%`);
  }
  if (written?.opacity !== opacity) style.opacity = `${opacity}`;
  // A thousandth of a unit is far less than a pixel, and long numbers are slow to write and read.
  const short = (value: number) => Math.round(value * 1000) / 1000;
  const transform = `translate(${short(x - pose.x)}%,${short(y - pose.y)}%)` +
    (turn === pose.turn ? "" : `rotate(${short(turn - pose.turn)}deg)`) +
    (scale === pose.scale ? "" : `scale(${scale / pose.scale})`);
  if (written?.transform !== transform) style.transform = transform;
  pose.written = { opacity, transform };
}

interface Pose {
  x: number;
  y: number;
  scale: number;
  turn: number;
  /** What was last written to the element, so that standing still costs nothing. */
  written?: { opacity: number; transform: string };
}

function Posed({ pose, children }: { pose: Pose; children: ComponentChildren }): JSX.Element {
  const { x, y, scale, turn } = pose;
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

interface PaintedProps extends LayerProps {
  shows: unknown[];
  pose: Pose;
  box: Ref<HTMLDivElement>;
}

/**
 * Redraws a layer only when `shows` changes. It is a class because a vnode that a hook holds keeps
 * its own tree and all earlier ones alive.
 */
class Painted extends Component<PaintedProps> {
  override shouldComponentUpdate({ shows }: PaintedProps): boolean {
    return shows.some((shown, i) => shown !== this.props.shows[i]);
  }

  override render(): JSX.Element {
    const { box, pose, at, moves, class: name = "", children } = this.props;
    // A placed layer is drawn around its origin, so the style sheet can shrink it to fit.
    const isPlaced = !!(at ?? moves);
    return (
      <div ref={box} class={`layer ${isPlaced ? "placed" : ""} ${name}`}>
        {isPlaced && <i class="anchor" />}
        <svg viewBox={`0 0 ${SIDE} ${SIDE}`} width={SIDE} height={SIDE} overflow="visible">
          <Posed pose={pose}>{children}</Posed>
        </svg>
      </div>
    );
  }
}
