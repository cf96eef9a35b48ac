import { cellsOf, FIRE, firstStep } from "slow-burn";

export const game = "fire";

export default function pilot(state) {
  const flames = cellsOf(state.board, FIRE);
  return firstStep(state.board, state.hero.cell, flames);
}
