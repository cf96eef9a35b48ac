// A thumb on the ground, as a stick that stands wherever it comes down.

import { type Buttons, DIRECTIONS } from "../../game/game.ts";

/** A thumb that is nearer than this to the stick's middle holds nothing. */
const REST_PX = 11;
/** The stick is dragged along this far behind the thumb, so that turning back is quick. */
const LEASH_PX = 34;
/** For this long a stroke keeps its first direction, so that a slanting flick is still one step. */
const FLICK_MS = 170;
/** The share of a lean that takes up a direction, and the lesser one that keeps it. */
const SHARE = { takes: 0.62, keeps: 0.45 };

export class Thumb {
  held: Buttons = 0;
  /** From the stick's middle to the thumb. */
  lean: [x: number, y: number] = [0, 0];
  private heldAt = 0;

  constructor(public x: number, public y: number) {}

  moveTo(x: number, y: number, ms: number): void {
    const reach = Math.hypot(x - this.x, y - this.y);
    const slack = Math.min(LEASH_PX / reach, 1);
    const [across, down] = this.lean = [(x - this.x) * slack, (y - this.y) * slack];
    [this.x, this.y] = [x - across, y - down];
    const shares = [-down, across, down, -across].map((pull) => pull / (reach * slack));
    if (reach < REST_PX) {
      this.held = 0;
    } else if (!this.held) {
      this.held = DIRECTIONS[shares.indexOf(Math.max(...shares))];
      this.heldAt = ms;
    } else if (ms - this.heldAt > FLICK_MS) {
      this.held = DIRECTIONS
        .filter((button, i) => shares[i] > (this.held & button ? SHARE.keeps : SHARE.takes))
        .reduce((all, button) => all | button, 0);
    }
  }
}
