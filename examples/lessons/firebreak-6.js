import { cellsOf, firstStep, nearest, pointOf, WOOD } from "slow-burn";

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
    const wood = cellsOf(state.board, WOOD);
    for (const place of squareAround(state.outbreaks[memory.ringed].cell, 6)) {
      corners.push(nearest(wood, place));
    }
    memory.ringed += 1;
  }
  if (corners.length === 0) return 0;
  if (state.tick % 4 !== 0) return 0;
  const button = firstStep(state.board, state.hero.cell, corners[0]);
  if (button !== 0) return button;
  corners.shift();
  return 0;
}
