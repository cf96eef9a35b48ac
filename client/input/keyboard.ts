import { type Buttons, DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";
import type { Command, Controls } from "./controls.ts";

/** Steering keys are matched by position, so that WASD and IJKL keep their shape on any layout. */
const STEERING: Record<string, Buttons> = {
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
  KeyI: UP,
  KeyL: RIGHT,
  KeyK: DOWN,
  KeyJ: LEFT,
  KeyW: UP,
  KeyD: RIGHT,
  KeyS: DOWN,
  KeyA: LEFT,
};

/** Command keys are matched by letter, or else by where that letter is on QWERTY. */
const COMMANDS: Record<string, Command> = {
  ENTER: "confirm",
  " ": "confirm",
  ESCAPE: "back",
  P: "pause",
  R: "restart",
  // On Colemak, R is where a steering key is.
  BACKSPACE: "restart",
  M: "mute",
  V: "zoom",
};

export function watchKeyboard(controls: Controls, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const { code, key = "", repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command = COMMANDS[key.toUpperCase()] ?? COMMANDS[code?.replace("Key", "")];
    const focusIsOn = (selector: string) =>
      event.target instanceof Element && event.target.matches(selector);

    // A key still down from the round must not type a name, or press the button that has focus.
    if (repeat && (controls.sources.has(code) || command === "confirm")) {
      return event.preventDefault();
    }
    const isTyping = focusIsOn("[type=text]") || (focusIsOn("select") && key !== "Enter");
    if (isTyping) return;

    if (STEERING[code]) {
      if (!controls.target.isPlaying() && focusIsOn("input")) return;
      event.preventDefault();
      controls.hold(code, STEERING[code]);
    } else if (command && !repeat) {
      // The browser presses a button for Enter or Space, and follows a link for Enter.
      const pressed = key === "Enter" ? "a, button, summary" : "button, summary";
      if (command === "confirm" && focusIsOn(pressed)) return;
      event.preventDefault();
      controls.target.onCommand(command);
    }
  }, { signal });

  // What has been clicked gives up the focus, so that Enter and Space belong to the game again.
  addEventListener("click", ({ detail, target }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>("button, summary")?.blur();
  }, { signal });

  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no keyup for a key let go while Command is down.
    if (key === "Meta") controls.releaseAll();
    controls.hold(code, 0);
  }, { signal });
}
