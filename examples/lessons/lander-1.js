import { UP } from "slow-burn";

export const game = "lander";

export default function pilot() {
  return UP;
}
