import { cellsOf, FIRE, firstStep, marked } from "slow-burn";

export const game = "fire";

export default function pilot(state) {
  if (state.tick % 4 !== 0) return 0;
  const strikes = marked(state);
  if (state.burning === 0 && strikes.length > 0) {
    return firstStep(state.board, state.hero.cell, strikes[0].cell);
  }
  const flames = cellsOf(state.board, FIRE);
  return firstStep(state.board, state.hero.cell, flames);
}
