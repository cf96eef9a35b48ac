import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  const across = offset(state.ship.x, state.pad.x);
  const far = Math.abs(across);
  const wantedVx = Math.sign(across) * Math.min(Math.sqrt(2 * 1.2 * far), far);
  const height = state.ship.y - state.pad.y;
  const wantedVy = -1 - Math.sqrt(2 * 2 * Math.max(height - 1, 0));
  let buttons = 0;
  if (state.ship.vx < wantedVx - 0.1) buttons = RIGHT;
  if (state.ship.vx > wantedVx + 0.1) buttons = LEFT;
  if (state.ship.vy < wantedVy) buttons |= UP;
  return buttons;
}
