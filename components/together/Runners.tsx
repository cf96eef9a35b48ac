// Other players on a stage. Each is a small marker with a name, which is moved and never redrawn.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Label, type Spot, spreadLabels } from "../../client/rooms/labels.ts";
import { useFrames } from "../games/frames.ts";
import { SIDE } from "../games/Layer.tsx";
import type { Size } from "../games/view.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";

type Place = readonly [x: number, y: number];

export interface Runner {
  key: string | number;
  name: string;
  colour: number;
  rank?: number;
  /** In layer units. Undefined while they are not on the stage. */
  placeAt(size: Size): Place | undefined;
  /** For a player in a live round, what `data-x` and `data-y` say. */
  data?(): readonly (number | string)[] | undefined;
  hasFailed?(): boolean;
}

interface RunnersProps {
  runners: Runner[];
  /** An SVG path, as in `Overview`. */
  marker: string;
  /** Where the viewer is. Only the few who are nearest to that are then named. */
  focus?(size: Size): Place;
  /** Whether a late move can make a marker jump, so that it has to be eased. */
  isLive?: boolean;
}

const NEAREST_NAMED = 4;
/** A live stage has little time to spare, so names find new spots only on one frame in so many. */
const LIVE_LABEL_FRAMES = 30;
const LIVE_LABEL_ROWS = 3;
const EASING = 0.5;
/** A longer jump, in layer units, is a ship that has gone round the world. */
const LONGEST_EASED = 15;

/** Neighbouring numbers get hues that are far apart. */
export function hueOf(colour: number): number {
  return Math.round(195 + colour * 137.5) % 360;
}

interface Shown extends Label {
  /** It has nothing but its place, since an element with custom properties is slow to restyle. */
  carrier: HTMLElement;
  element: HTMLElement;
  place?: Place;
  written: Record<string, string>;
}

export function Runners({ runners, marker, focus, isLive }: RunnersProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const view =
    useRef({ shown: [] as Shown[], size: [0, 0] as Size, unit: 0, lineHeight: 0, frames: 0 })
      .current;
  const bounds = useRef<DOMRect>();
  useLayoutEffect(() => {
    const stage = root.current!.closest(".stage")!;
    view.shown = Array.from(root.current!.children as Iterable<HTMLElement>, (carrier, i) => {
      const element = carrier.firstChild as HTMLElement;
      element.style.setProperty("--hue", `${hueOf(runners[i].colour)}`);
      carrier.style.zIndex = `${runners.length - i}`;
      hang(element);
      return { carrier, element, x: 0, y: 0, width: Infinity, written: {} };
    });
    const observer = new ResizeObserver(() => {
      [view.size, view.unit, view.frames] = [
        [stage.clientWidth, stage.clientHeight],
        root.current!.clientWidth / SIDE,
        0,
      ];
      for (const each of view.shown) {
        each.width = each.element.querySelector("bdi")!.offsetWidth + 1;
      }
      view.lineHeight = root.current!.querySelector("bdi")?.getBoundingClientRect().height ?? 0;
      bounds.current = undefined;
      draw();
    });
    for (const box of [stage, root.current!]) observer.observe(box);
    return () => observer.disconnect();
  }, [runners]);

  const draw = () => {
    const { shown, size, unit } = view;
    if (!unit || shown.length !== runners.length) return;
    for (const [i, each] of shown.entries()) move(each, runners[i], size, unit, isLive);
    if (isLive && view.frames++ % LIVE_LABEL_FRAMES > 0) return;
    // A live stage may scroll under its markers. A replay's stands still, and is measured once.
    if (isLive || !bounds.current) bounds.current = stageAround(root.current!);
    name(
      shown,
      focus?.(size),
      view.lineHeight,
      bounds.current,
      isLive ? LIVE_LABEL_ROWS : undefined,
    );
  };
  useFrames(draw);
  return (
    <div ref={root} class="runners">
      {runners.map(({ key, name, rank, data, hasFailed }) => (
        <div key={key}>
          <div
            class="runner"
            data-rank={rank}
            data-rival={data && ""}
            data-name={data && name}
          >
            <svg viewBox="-5 -5 10 10">
              <path d={marker} />
              {hasFailed && <path class="cross" d="M-2-4l4 4m0-4l-4 4" />}
            </svg>
            <bdi {...UNTRANSLATED}>{name}</bdi>
          </div>
        </div>
      ))}
    </div>
  );
}

function move(shown: Shown, runner: Runner, size: Size, unit: number, isEased?: boolean): void {
  const { carrier, element, written, place: last } = shown;
  const next = runner.placeAt(size);
  const isNear = isEased && next && last &&
    Math.hypot(next[0] - last[0], next[1] - last[1]) < LONGEST_EASED;
  shown.place = isNear
    ? [last[0] + (next[0] - last[0]) * EASING, last[1] + (next[1] - last[1]) * EASING]
    : next;
  [shown.x, shown.y] = (shown.place ?? [-SIDE, -SIDE]).map((at) => Math.round(at * unit));
  const [x, y] = runner.data?.() ?? [];
  const failed = runner.hasFailed?.() ? "" : undefined;
  const transform = `translate(${shown.x}px,${shown.y}px)`;
  if (written.transform !== transform) carrier.style.transform = written.transform = transform;
  for (const [name, value] of [["x", x], ["y", y], ["failed", failed]] as const) {
    if (written[name] === `${value}`) continue;
    written[name] = `${value}`;
    if (value === undefined) delete element.dataset[name];
    else element.dataset[name] = `${value}`;
  }
}

/** The stage's edges, measured from the corner that the markers are placed from. */
function stageAround(root: HTMLElement): DOMRect {
  const [origin, stage] = [root, root.closest(".stage")!].map((box) => box.getBoundingClientRect());
  return new DOMRect(stage.x - origin.x, stage.y - origin.y, stage.width, stage.height);
}

function name(
  shown: Shown[],
  focus: Place | undefined,
  lineHeight: number,
  bounds: DOMRect,
  rows?: number,
): void {
  const away = ({ place }: Shown) => Math.hypot(place![0] - focus![0], place![1] - focus![1]);
  const present = shown.filter(({ place }) => place);
  const named = focus ? present.sort((a, b) => away(a) - away(b)).slice(0, NEAREST_NAMED) : present;
  const before = shown.map(({ spot }) => spot);
  for (const each of shown) if (!named.includes(each)) each.spot = undefined;
  spreadLabels(named, lineHeight, bounds, rows);
  for (const [i, { element, spot }] of shown.entries()) if (spot !== before[i]) hang(element, spot);
}

function hang(marker: HTMLElement, spot?: Spot): void {
  marker.dataset.side = !spot ? "" : spot.side > 0 ? "right" : "left";
  marker.style.setProperty("--row", `${spot?.row ?? 0}`);
}
