import { cloudAt, FIRE, firstStep, marked, pointOf } from "slow-burn";

export const game = "fire";

export default function pilot(state) {
  const { board, hero, burning, tick } = state;
  if (tick % 4 !== 0) return 0;
  if (burning > 0) return firstStep(board, hero.cell, (cell) => board[cell] === FIRE);
  const [next] = marked(state);
  if (next) return firstStep(board, hero.cell, (cell) => cell === next.cell);
  // Classic has no cloud.
  if (!state.storm) return 0;
  const [x, y] = cloudAt(state.storm, tick);
  const isNear = (cell) => Math.hypot(pointOf(cell)[0] - x, pointOf(cell)[1] - y) < 3;
  return firstStep(board, hero.cell, isNear);
}
