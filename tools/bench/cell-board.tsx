// The baseline for drawing Fire: Preact, an element for each cell, flat colours, no effects.

import { render } from "preact";
import { COLOURS } from "../../components/forest/cells.tsx";
import { fire } from "../../game/fire/mod.ts";
import type { Round } from "../../game/game.ts";

/** Answers with a function that plays on for some ms, and draws. */
export function showCellBoard({ mode, seed, settings }: Round): (ms: number) => void {
  const state = fire.start(mode, seed, settings);
  const { wood, water, brick, fire: flame, burnt } = COLOURS;
  document.head.appendChild(document.createElement("style")).textContent =
    "main { display: grid; grid-template: repeat(100, 7px) / repeat(100, 7px) }" +
    [wood, water, brick, flame, burnt].map((colour, kind) => `.k${kind} { background: ${colour} }`)
      .join("");
  return (ms) => {
    for (let ticks = Math.round(ms * 0.06); ticks > 0; ticks--) fire.step(state, 0);
    render(
      <main>{Array.from(state.board, (kind, i) => <div key={i} class={`k${kind}`} />)}</main>,
      document.body,
    );
  };
}
