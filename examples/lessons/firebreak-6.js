import { cellsOf, drawPoint, firstStep, nearest, pointOf, WOOD } from "slow-burn";

export const game = "firebreak";

function squareAround([x, y], r) {
  return [[x - r, y + r], [x - r, y - r], [x + r, y - r], [x + r, y + r], [x - r, y + r]];
}

export default function pilot({ board, hero, outbreaks, tick }, memory) {
  memory.corners ??= [];
  memory.ringed ??= 0;
  const { corners } = memory;
  if (corners.length === 0 && memory.ringed < outbreaks.length) {
    // A corner may lie in a lake, so take the nearest wood.
    const wood = cellsOf(board, WOOD);
    const square = squareAround(pointOf(outbreaks[memory.ringed++].cell), 9);
    corners.push(...square.map((place) => nearest(wood, place)));
  }
  for (const corner of corners) drawPoint(...pointOf(corner));
  if (corners.length === 0 || tick % 4 !== 0) return 0;
  const button = firstStep(board, hero.cell, (cell) => cell === corners[0]);
  // There is no step to take when it has arrived, or cannot get there.
  if (button === 0) corners.shift();
  return button;
}
