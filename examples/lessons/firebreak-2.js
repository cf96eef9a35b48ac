import { pointOf, RIGHT, UP } from "slow-burn";

export const game = "firebreak";

export default function pilot(state) {
  const [x, y] = pointOf(state.hero.cell);
  if (x < 35) return RIGHT;
  if (y > 70) return UP;
  return 0;
}
