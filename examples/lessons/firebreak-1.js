import { UP } from "slow-burn";

export const game = "firebreak";

export default function pilot() {
  return UP;
}
