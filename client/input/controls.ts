// Input from the keyboard, touch and gamepads ends up here, as buttons held and commands given.

import { type Signal, signal } from "@preact/signals";
import type { Buttons } from "../../game/game.ts";

export type Command = "confirm" | "pause" | "back" | "restart" | "menu" | "mute" | "zoom" | "leave";

export interface Controlled {
  isPlaying(): boolean;
  /** `pressed` are those of the `held` buttons that have just gone down. */
  onButtons(held: Buttons, pressed: Buttons): void;
  onCommand(command: Command): void;
}

export class Controls {
  readonly held: Signal<Buttons> = signal(0);
  /** What each key, finger and gamepad holds, so that letting go of one leaves the others. */
  readonly sources: Map<string | number, Buttons> = new Map();
  /** Needed because every window gets a gamepad's input, even while the player is in another. */
  windowIsInUse = true;

  /** Lets two players at one device have buttons of their own. */
  route: (source: string | number, buttons: Buttons) => Buttons = (_, buttons) => buttons;

  constructor(readonly target: Controlled) {}

  hold(source: string | number, buttons: Buttons): void {
    if (buttons) this.sources.set(source, this.route(source, buttons));
    else this.sources.delete(source);
    const before = this.held.value;
    const held = [...this.sources.values()].reduce((all, buttons) => all | buttons, 0);
    if (held === before) return;
    this.held.value = held;
    this.target.onButtons(held, held & ~before);
  }

  releaseAll(): void {
    for (const source of this.sources.keys()) this.hold(source, 0);
  }
}

/**
 * Releases all buttons when focus leaves, since a page gets no keyup while another window or the
 * browser's own menu has the keys.
 */
export function watchFocus(controls: Controls, signal: AbortSignal): void {
  const leave = () => {
    controls.releaseAll();
    controls.target.onCommand("leave");
  };
  addEventListener("blur", () => {
    controls.windowIsInUse = false;
    leave();
  }, { signal });
  for (const type of ["focus", "keydown", "pointerdown"]) {
    addEventListener(type, () => controls.windowIsInUse = true, { signal });
  }
  addEventListener("contextmenu", (event) => {
    if (!event.defaultPrevented) leave();
  }, { signal });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) leave();
  }, { signal });
}
