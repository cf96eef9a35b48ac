import { UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  if (state.ship.vy < 0) return UP;
  return 0;
}
