import { DOWN, LEFT, pointOf, RIGHT, UP } from "slow-burn";

export const game = "firebreak";

export default function pilot(state, memory) {
  memory.corners ??= [[43, 53], [43, 39], [57, 39], [57, 53], [43, 53]];
  const corners = memory.corners;
  if (corners.length === 0) return 0;
  const [goalX, goalY] = corners[0];
  const [x, y] = pointOf(state.hero.cell);
  if (x < goalX) return RIGHT;
  if (x > goalX) return LEFT;
  if (y < goalY) return DOWN;
  if (y > goalY) return UP;
  corners.shift();
  return 0;
}
