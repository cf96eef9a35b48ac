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

function squareAround([x, y], r) {
  return [[x - r, y + r], [x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]];
}

export default function pilot({ hero, outbreaks }, memory) {
  memory.corners ??= [];
  memory.ringed ??= 0;
  if (memory.corners.length === 0 && memory.ringed < outbreaks.length) {
    memory.corners = squareAround(pointOf(outbreaks[memory.ringed++].cell), 7);
  }
  return follow(memory.corners, hero);
}
