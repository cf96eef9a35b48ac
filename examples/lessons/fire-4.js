import { cellsOf, FIRE, firstStep } from "slow-burn";

export const game = "fire";

export default function pilot(state) {
  if (state.tick % 4 !== 0) return 0;
  const flames = cellsOf(state.board, FIRE);
  return firstStep(state.board, state.hero.cell, flames);
}
