import { DOWN, LEFT, pointOf, RIGHT, UP } from "slow-burn";

export const game = "firebreak";

function follow(corners, hero) {
  if (corners.length === 0) return 0;
  const [x, y] = pointOf(hero.cell);
  const [goalX, goalY] = corners[0];
  if (x !== goalX) return x < goalX ? RIGHT : LEFT;
  if (y !== goalY) return y < goalY ? DOWN : UP;
  corners.shift();
  return 0;
}

export default function pilot({ hero }, memory) {
  memory.corners ??= [[43, 53], [43, 39], [57, 39], [57, 53], [43, 53]];
  return follow(memory.corners, hero);
}
