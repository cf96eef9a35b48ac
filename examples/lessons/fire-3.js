import { FIRE, firstStep } from "slow-burn";

export const game = "fire";

export default function pilot({ board, hero }) {
  return firstStep(board, hero.cell, (cell) => board[cell] === FIRE);
}
