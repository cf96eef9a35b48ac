import type { Buttons } from "../../game/game.ts";
import type { Controls } from "./controls.ts";

function buttonAt(target: EventTarget | null): Buttons {
  const pad = target instanceof Element ? target.closest<HTMLElement>("[data-button]") : null;
  return Number(pad?.dataset.button ?? 0);
}

/** A finger can slide from one pad to the next. One that drifts off them keeps its last. */
export function watchTouch(controls: Controls, signal: AbortSignal): void {
  addEventListener("pointerdown", ({ pointerId, target }) => {
    controls.hold(pointerId, buttonAt(target));
  }, { signal });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const button = controls.sources.has(pointerId) &&
      buttonAt(document.elementFromPoint(clientX, clientY));
    if (button) controls.hold(pointerId, button);
  }, { signal });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => controls.hold(pointerId, 0), { signal });
  }

  // A long press would open a menu, and iOS would zoom or magnify despite touch-action.
  for (const type of ["contextmenu", "touchstart"]) {
    addEventListener(type, (event) => {
      if (buttonAt(event.target)) event.preventDefault();
    }, { signal, passive: false });
  }
}
