import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot({ ship, pad }) {
  const across = offset(ship.x, pad.x);
  const wantedVx = Math.sign(across) *
    Math.min(Math.sqrt(2 * 1.2 * Math.abs(across)), Math.abs(across));
  const wantedVy = -1 - Math.sqrt(2 * 2 * Math.max(ship.y - pad.y - 1, 0));

  // Leaving small errors alone saves fuel.
  let buttons = 0;
  if (ship.vx < wantedVx - 0.1) buttons |= RIGHT;
  if (ship.vx > wantedVx + 0.1) buttons |= LEFT;
  if (ship.vy < wantedVy) buttons |= UP;
  return buttons;
}
