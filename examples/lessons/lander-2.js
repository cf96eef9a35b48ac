import { UP } from "slow-burn";

export const game = "lander";

export default function pilot(state) {
  return state.ship.vy < 0 ? UP : 0;
}
