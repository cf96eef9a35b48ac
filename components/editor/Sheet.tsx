// The level on its game's own scene, with the editor's markers over it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../client/editor/editor.ts";
import { MOVE } from "../../client/editor/hand.ts";
import { drawByKey } from "../../client/editor/keys.ts";
import type { Place } from "../../client/editor/workbench.ts";
import { idOf } from "../../game/registry.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import type { View } from "../games/view.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Cursor, Markers, Stroke } from "./Markers.tsx";

/** A marker is picked up from this far away. */
const REACH_PX = 24;
/** A finger that moves less than this has only pressed. */
const STILL_PX = 4;

interface SheetProps {
  editor: Editor;
  view: View;
  isZoomed: boolean;
}

export function Sheet({ editor, view, isZoomed }: SheetProps): JSX.Element {
  const { hand, hand: { bench: { size: [width, height] } } } = editor;
  const sheet = useRef<HTMLDivElement>(null);
  // The sheet takes focus by itself, so focus alone does not show that keys are in use.
  const byKeys = useSignal(false);
  const pressed = useRef<
    { pointerId: number; clientX: number; clientY: number; hasMoved?: boolean }
  >();
  useLayoutEffect(() => sheet.current!.focus({ preventScroll: true }), []);
  useLayoutEffect(() => sheet.current!.scrollIntoView({ block: "center", inline: "center" }), [
    isZoomed,
  ]);

  const spotOf = ({ clientX, clientY }: PointerEvent): Place => {
    const box = sheet.current!.getBoundingClientRect();
    return [(clientX - box.left) * width / box.width, (clientY - box.top) * height / box.height];
  };
  const onPointerDown = (event: PointerEvent) => {
    // A second finger cancels the stroke.
    if (!event.isPrimary || event.button !== 0) return hand.cancel();
    const { pointerId, clientX, clientY } = event;
    byKeys.value = false;
    sheet.current!.setPointerCapture(pointerId);
    pressed.current = { pointerId, clientX, clientY };
    hand.press(spotOf(event), REACH_PX * width / sheet.current!.clientWidth);
  };
  const onPointerMove = (event: PointerEvent) => {
    const last = pressed.current;
    if (last?.pointerId !== event.pointerId) return;
    const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
    if (!last.hasMoved && Math.hypot(across, down) < STILL_PX) return;
    pressed.current = { ...last, clientX: event.clientX, clientY: event.clientY, hasMoved: true };
    const pans = hand.tool.value === MOVE && !hand.drag.value?.held;
    if (pans) sheet.current!.parentElement!.scrollBy(across, down);
    else hand.moveTo(spotOf(event));
  };
  const lift = (then: () => void) => ({ pointerId }: PointerEvent) => {
    if (pressed.current?.pointerId !== pointerId) return;
    pressed.current = undefined;
    then();
  };
  return (
    <div class={`frame ${view.looks ?? ""}`}>
      <div
        ref={sheet}
        class={isZoomed ? "sheet zoomed" : "sheet"}
        tabIndex={0}
        role="application"
        aria-label="The level. Arrow keys move the cursor, and Space puts the tool down and lifts it."
        {...UNTRANSLATED}
        {...{ onPointerDown, onPointerMove }}
        onPointerUp={lift(() => hand.release())}
        onPointerCancel={lift(() => hand.cancel())}
        data-by-keys={byKeys.value || undefined}
        onKeyDown={(event) => drawByKey(hand, event)}
        onKeyUp={({ key }) => byKeys.value ||= /^(Arrow|Tab|Enter| |n)/.test(key)}
      >
        <Ground editor={editor} />
        <svg class="overlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <Stroke hand={hand} />
        </svg>
        <svg class="overlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <Markers editor={editor} />
          <Cursor hand={hand} />
        </svg>
      </div>
    </div>
  );
}

function Ground({ editor }: { editor: Editor }): JSX.Element {
  const state = editor.scene.value;
  const overview = OVERVIEWS[idOf(editor.course.game)];
  return <overview.Ground state={state} time={state.tick} size={editor.hand.bench.size} />;
}
