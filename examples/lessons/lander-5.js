import { LEFT, offset, RIGHT, UP } from "slow-burn";

export const game = "lander";

export default function pilot({ ship, pad }) {
  const wantedVx = offset(ship.x, pad.x) / 3;
  const wantedVy = -1 - (ship.y - pad.y) / 4;
  let buttons = ship.vx < wantedVx ? RIGHT : LEFT;
  if (ship.vy < wantedVy) buttons |= UP;
  return buttons;
}
