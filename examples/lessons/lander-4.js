import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot({ ship, pad }) {
  const wantedVx = offset(ship.x, pad.x) / 4;
  let buttons = ship.vx < wantedVx ? RIGHT : LEFT;
  if (ship.vy < -2) buttons |= UP;
  return buttons;
}
