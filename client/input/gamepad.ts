import { type Buttons, DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";
import type { Command, Controls } from "./controls.ts";

// Button numbers in the standard gamepad mapping.
const A = 0;
const TRIGGER = 7;
const DPAD = { up: 12, down: 13, left: 14, right: 15 };
const COMMANDS: [button: number, Command][] = [
  [A, "confirm"],
  [1, "back"],
  [2, "zoom"],
  [3, "restart"],
  [8, "mute"],
  [9, "pause"],
];
const DEAD_ZONE = 0.45;
const MAX_PADS = 4;

/** Presses send no events, so call the returned poll each frame. A and trigger hold `action`. */
export function gamepadPoller(controls: Controls, action: Buttons, until: AbortSignal): () => void {
  let wasDown: boolean[] = [];
  let hasSeenOne = standardGamepads().length > 0;
  addEventListener("gamepadconnected", () => hasSeenOne = true, { signal: until });
  return () => {
    if (!hasSeenOne) return;
    const pads = standardGamepads();
    const heeded = controls.windowIsInUse && document.hasFocus();
    const isDown = (button: number) => pads.some((pad) => pad.buttons[button]?.pressed);
    // A pad that has been unplugged lets go.
    for (let i = 0; i < MAX_PADS; i++) {
      controls.hold(`gamepad ${i}`, heeded && pads[i] ? heldOn(pads[i], action) : 0);
    }
    wasDown = COMMANDS.map(([button, command], i) => {
      if (heeded && isDown(button) && !wasDown[i]) controls.target.onCommand(command);
      return isDown(button);
    });
  };
}

function heldOn({ buttons, axes }: Gamepad, action: Buttons): Buttons {
  const isDown = (button: number) => buttons[button]?.pressed;
  const leans = (axis: number, way: number) => axes[axis] * way > DEAD_ZONE;
  return (isDown(DPAD.up) || leans(1, -1) ? UP : 0) |
    (isDown(DPAD.down) || leans(1, 1) ? DOWN : 0) |
    (isDown(DPAD.left) || leans(0, -1) ? LEFT : 0) |
    (isDown(DPAD.right) || leans(0, 1) ? RIGHT : 0) |
    (isDown(A) || isDown(TRIGGER) ? action : 0);
}

/** Leaves out other devices, such as pedals and some mice, whose axes have no known meaning. */
function standardGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad =>
      pad?.mapping === "standard"
    );
  } catch {
    // The browser has no gamepads, or a policy forbids them.
    return [];
  }
}
