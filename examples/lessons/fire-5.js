import { FIRE, firstStep, marked } from "slow-burn";

export const game = "fire";

export default function pilot(state) {
  const { board, hero, burning, tick } = state;
  if (tick % 4 !== 0) return 0;
  if (burning > 0) return firstStep(board, hero.cell, (cell) => board[cell] === FIRE);
  const [next] = marked(state);
  return next ? firstStep(board, hero.cell, (cell) => cell === next.cell) : 0;
}
