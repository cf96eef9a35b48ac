import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Controls } from "../../../client/input/controls.ts";
import { Thumb } from "../../../client/input/thumb.ts";

/** Covers the stage, and lets a thumb steer from anywhere on it. The newest finger is the one. */
export function Stick({ controls }: { controls: Controls }): JSX.Element {
  const ring = useRef<HTMLElement>(null);
  const finger = useRef<{ id: number; thumb: Thumb }>();
  const show = ({ x, y, lean }: Thumb) => {
    ring.current!.style.translate = `${x}px ${y}px`;
    (ring.current!.firstChild as HTMLElement).style.translate = `${lean[0]}px ${lean[1]}px`;
  };
  const onPointerDown = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (finger.current) controls.hold(finger.current.id, 0);
    finger.current = { id: pointerId, thumb: new Thumb(clientX, clientY) };
    ring.current!.dataset.stick = "held";
    show(finger.current.thumb);
  };
  const onPointerMove = ({ pointerId, clientX, clientY, timeStamp }: PointerEvent) => {
    if (finger.current?.id !== pointerId) return;
    const { thumb } = finger.current;
    thumb.moveTo(clientX, clientY, timeStamp);
    controls.hold(pointerId, thumb.held);
    show(thumb);
  };
  const lift = ({ pointerId }: PointerEvent) => {
    if (finger.current?.id !== pointerId) return;
    finger.current = undefined;
    ring.current!.dataset.stick = "lifted";
  };
  return (
    <div
      class="stick"
      {...{ onPointerDown, onPointerMove }}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <i ref={ring}>
        <i />
      </i>
      <p>Drag anywhere to walk</p>
    </div>
  );
}
