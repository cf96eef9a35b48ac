import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  const wantedVx = offset(state.ship.x, state.pad.x) / 4;
  let buttons = LEFT;
  if (state.ship.vx < wantedVx) buttons = RIGHT;
  if (state.ship.vy < -2) buttons |= UP;
  return buttons;
}
