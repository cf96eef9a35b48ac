import { DOWN, LEFT, pointOf, RIGHT, UP } from "slow-burn";

export const game = "firebreak";

function squareAround(cell, r) {
  const [x, y] = pointOf(cell);
  return [[x - r, y + r], [x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]];
}

export default function pilot(state, memory) {
  memory.ringed ??= 0;
  memory.corners ??= [];
  const corners = memory.corners;
  if (corners.length === 0 && memory.ringed < state.outbreaks.length) {
    corners.push(...squareAround(state.outbreaks[memory.ringed].cell, 7));
    memory.ringed += 1;
  }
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
