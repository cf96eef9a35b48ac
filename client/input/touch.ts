import type { Buttons } from "../../game/game.ts";
import type { Controls } from "./controls.ts";

function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function buttonAt(target: EventTarget | null): Buttons {
  return Number(closest(target, "[data-button]")?.dataset.button ?? 0);
}

/** A finger can slide from one pad to the next. If it drifts off them, its last stays held. */
export function watchTouch(controls: Controls, signal: AbortSignal): void {
  let isFinger = false;
  addEventListener("pointerdown", ({ pointerId, pointerType, target }) => {
    isFinger = pointerType === "touch";
    controls.hold(pointerId, buttonAt(target));
  }, { signal });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!controls.sources.has(pointerId)) return;
    const button = buttonAt(document.elementFromPoint(clientX, clientY));
    if (button) controls.hold(pointerId, button);
  }, { signal });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => controls.hold(pointerId, 0), { signal });
  }

  // A long press would open the context menu.
  addEventListener("contextmenu", (event) => {
    const isSteering = buttonAt(event.target) > 0 || (isFinger && controls.target.isPlaying());
    if (isSteering) event.preventDefault();
  }, { signal });

  let hadCompany = false;
  addEventListener("touchstart", (event) => {
    hadCompany = event.touches.length > 1;
    // iOS would zoom or magnify despite touch-action.
    if (buttonAt(event.target)) event.preventDefault();
  }, { signal, passive: false });

  // Browsers make no click of a tap while another finger is down, so Pause would not work.
  addEventListener("touchend", (event) => {
    const button = closest(event.target, "button:not([data-button])");
    if (!hadCompany || !button || !event.cancelable) return;
    event.preventDefault();
    button.click();
  }, { signal, passive: false });
}
