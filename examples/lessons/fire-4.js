import { FIRE, firstStep } from "slow-burn";

export const game = "fire";

export default function pilot({ board, hero, tick }) {
  if (tick % 4 !== 0) return 0;
  return firstStep(board, hero.cell, (cell) => board[cell] === FIRE);
}
