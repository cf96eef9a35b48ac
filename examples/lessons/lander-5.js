import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  const wantedVx = offset(state.ship.x, state.pad.x) / 3;
  const height = state.ship.y - state.pad.y;
  const wantedVy = -1 - height / 4;
  let buttons = LEFT;
  if (state.ship.vx < wantedVx) buttons = RIGHT;
  if (state.ship.vy < wantedVy) buttons |= UP;
  return buttons;
}
