// Small boards as text: . wood, ~ water, # brick, * fire, x burnt, and H the hero on wood.

import { fire } from "../../game/fire/mod.ts";
import { BRICK, cellAt, FIRE, WOOD } from "../../game/forest/board.ts";
import { newHero } from "../../game/forest/hero.ts";

const SYMBOLS = ".~#*x";

/** A Classic round with no lightning, and `rows` at the top left of a board of brick. */
export function scene(...rows) {
  const state = { ...fire.start("classic", 1), strikes: [], hero: newHero(cellAt(99, 99)) };
  state.board.fill(BRICK);
  state.board[state.hero.cell] = WOOD;
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => {
      const cell = cellAt(x, y);
      state.board[cell] = Math.max(SYMBOLS.indexOf(symbol), WOOD);
      if (symbol === "H") state.hero.cell = cell;
      if (state.board[cell] === FIRE) state.front.push(cell);
    })
  );
  return Object.assign(state, { burning: state.front.length, drawn: rows });
}

export function draw({ board, hero, drawn }) {
  return drawn.map((row, y) =>
    [...row].map((_, x) => cellAt(x, y) === hero.cell ? "H" : SYMBOLS[board[cellAt(x, y)]]).join("")
  );
}

export function hold(state, buttons, ticks) {
  for (let i = 0; i < ticks; i++) fire.step(state, buttons);
  return state;
}

export function tap(state, ...buttons) {
  for (const button of buttons) hold(hold(state, button, 1), 0, 3);
  return state;
}
