// Every device ends up here, as buttons held and commands given.

import { type Signal, signal } from "@preact/signals";
import type { Buttons } from "../../game/game.ts";

export type Command = "confirm" | "pause" | "back" | "restart" | "mute" | "zoom" | "leave";

export interface Controlled {
  isPlaying(): boolean;
  onButtons(held: Buttons): void;
  onCommand(command: Command): void;
}

export class Controls {
  readonly held: Signal<Buttons> = signal(0);
  /** What each key, finger and gamepad holds, so that letting go of one leaves the others. */
  readonly sources: Map<string | number, Buttons> = new Map();

  constructor(readonly target: Controlled) {}

  hold(source: string | number, buttons: Buttons): void {
    if (buttons) this.sources.set(source, buttons);
    else this.sources.delete(source);
    const held = [...this.sources.values()].reduce((all, buttons) => all | buttons, 0);
    if (held !== this.held.value) this.target.onButtons(this.held.value = held);
  }

  releaseAll(): void {
    for (const source of this.sources.keys()) this.hold(source, 0);
  }
}

/** A window that loses focus never hears the keys come up. */
export function watchFocus(controls: Controls, signal: AbortSignal): void {
  const leave = () => {
    controls.releaseAll();
    controls.target.onCommand("leave");
  };
  addEventListener("blur", leave, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
}
