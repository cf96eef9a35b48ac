// What the editor draws over the scene, in the sheet's units.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../client/editor/editor.ts";
import { type Hand, MOVE } from "../../client/editor/hand.ts";
import { idOf } from "../../game/registry.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import { cellPath, COLOURS } from "../games/forest/cells.ts";

/** The paint for each kind of cell. Plain colours, since a texture costs too much on each frame. */
export const PAINTS = [
  { label: "Wood", colour: "#74742f" },
  { label: "Water", colour: COLOURS.water },
  { label: "Brick", colour: COLOURS.brick },
];

/** A marker's radius, as a share of the sheet's height. */
const MARKER = 0.024;

/** The stroke in progress: its paint, or else the line of a drag that paints nothing. */
export function Stroke({ hand }: { hand: Hand }): JSX.Element | null {
  const [wet, drag] = [hand.wet.value, hand.drag.value];
  if (wet) {
    return <path d={cellPath(wet, 1)} stroke={PAINTS[hand.grip.value.paint].colour} />;
  }
  if (!drag || drag.held || hand.tool.value === MOVE || hand.tool.value.places) return null;
  const ends = [drag.path[0], drag.path.at(-1)!].map(hand.bench.toSheet);
  return hand.bench.seconds ? <polyline class="route" points={ends.join(" ")} /> : null;
}

export function Markers({ editor }: { editor: Editor }): JSX.Element {
  const { hand, hand: { bench: { toSheet, routeOf, size, seconds } } } = editor;
  const radius = MARKER * size[1] * (seconds ? 1 : 1.5);
  const { marker } = OVERVIEWS[idOf(editor.course.game)];
  const things = hand.things.value;
  const ship = !seconds && things[0].at;
  return (
    <>
      {routeOf && (
        <polyline class="route" points={routeOf(hand.preview.value).map(toSheet).join(" ")} />
      )}
      {ship && (
        <path d={marker} transform={`translate(${toSheet(ship)}) scale(1.2)`} fill="#eef3ff" />
      )}
      {things.map(({ field, at, sign }) =>
        at && (
          <g
            key={field}
            class={field === hand.picked.value ? "marker picked" : "marker"}
            transform={`translate(${toSheet(at)}) scale(${radius})`}
          >
            <circle r="1" class={sign ? "signed" : ""} />
            <text y=".42">{sign}</text>
          </g>
        )
      )}
      {!hand.drag.value && editor.faults.value.map(({ field, at }) =>
        at && (
          <g
            key={field}
            class="fault"
            transform={`translate(${toSheet(at)}) scale(${radius})`}
            data-fault={field}
          >
            <circle r="1.6" />
            <text x="1.9" y="-1">!</text>
          </g>
        )
      )}
    </>
  );
}

/** The keyboard's cursor. The style sheet shows it only to someone who is using the keys. */
export function Cursor({ hand }: { hand: Hand }): JSX.Element {
  const { toSheet, fromSheet, step } = hand.bench;
  const cross = useRef<SVGPathElement>(null);
  const at = toSheet(fromSheet(hand.cursor.value));
  useLayoutEffect(() => cross.current!.scrollIntoView({ block: "nearest", inline: "nearest" }), [
    `${at}`,
  ]);
  return (
    <path
      ref={cross}
      class="cursor"
      d="M-3 0h2.3M3 0H.7M0-3v2.3M0 3V.7"
      transform={`translate(${at}) scale(${step})`}
    />
  );
}
