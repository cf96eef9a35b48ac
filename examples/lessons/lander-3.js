import { UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  return state.ship.vy < -2 ? UP : 0;
}
