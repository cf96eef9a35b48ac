import { type Signal, signal } from "@preact/signals";
import type { Buttons } from "../../game/game.ts";
import { browser } from "../browser.ts";
import { Saved } from "../saved.ts";
import type { Controls } from "./controls.ts";

const PADS = "pads";

/** Whether this device's player would rather have arrow pads than steer on the stage. */
export const usesPads: Signal<boolean> = signal(false);

export function togglePads(): void {
  new Saved(browser).write(PADS, usesPads.value = !usesPads.value);
}

function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

function buttonAt(target: EventTarget | null): Buttons {
  return Number(closest(target, "[data-button]")?.dataset.button ?? 0);
}

/** A finger can slide from one pad to the next. If it drifts off them, its last stays held. */
export function watchTouch(controls: Controls, until: AbortSignal): void {
  usesPads.value = new Saved(browser).read(PADS) === true;
  let isFinger = false;
  addEventListener("pointerdown", ({ pointerId, pointerType, target }) => {
    isFinger = pointerType === "touch";
    controls.hold(pointerId, buttonAt(target));
  }, { signal: until });

  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!controls.sources.has(pointerId)) return;
    const button = buttonAt(document.elementFromPoint(clientX, clientY));
    if (button) controls.hold(pointerId, button);
  }, { signal: until });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => controls.hold(pointerId, 0), { signal: until });
  }

  // A long press would open the context menu.
  addEventListener("contextmenu", (event) => {
    const isSteering = buttonAt(event.target) > 0 || (isFinger && controls.target.isPlaying());
    if (isSteering) event.preventDefault();
  }, { signal: until });

  let hadCompany = false;
  addEventListener("touchstart", (event) => {
    hadCompany = event.touches.length > 1;
    // iOS would zoom or magnify despite touch-action.
    if (closest(event.target, ".stick, [data-button]")) event.preventDefault();
  }, { signal: until, passive: false });

  // Browsers make no click of a tap while another finger is down, so Pause would not work.
  addEventListener("touchend", (event) => {
    const button = closest(event.target, "button:not([data-button])");
    if (!hadCompany || !button || !event.cancelable) return;
    event.preventDefault();
    button.click();
  }, { signal: until, passive: false });
}
