import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Controls } from "../../../client/input/controls.ts";
import { Thumb } from "../../../client/input/thumb.ts";

/** Covers the stage, and lets a thumb steer from anywhere on it. Each finger steers by itself. */
export function Stick({ controls }: { controls: Controls }): JSX.Element {
  const ring = useRef<HTMLElement>(null);
  const thumbs = useRef(new Map<number, Thumb>()).current;
  const show = ({ x, y, lean }: Thumb) => {
    ring.current!.dataset.stick = "held";
    ring.current!.style.translate = `${x}px ${y}px`;
    (ring.current!.firstChild as HTMLElement).style.translate = `${lean[0]}px ${lean[1]}px`;
  };
  const onPointerMove = ({ pointerId, clientX, clientY, timeStamp }: PointerEvent) => {
    const thumb = thumbs.get(pointerId);
    if (!thumb) return;
    thumb.moveTo(clientX, clientY, timeStamp);
    controls.hold(pointerId, thumb.held);
    show(thumb);
  };
  const onPointerDown = ({ pointerId, clientX, clientY }: PointerEvent) => {
    const thumb = new Thumb(clientX, clientY);
    thumbs.set(pointerId, thumb);
    show(thumb);
  };
  const lift = ({ pointerId }: PointerEvent) => {
    thumbs.delete(pointerId);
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
