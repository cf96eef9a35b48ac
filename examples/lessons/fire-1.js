import { UP } from "slow-burn";

export const game = "fire";

export default function pilot() {
  return UP;
}
