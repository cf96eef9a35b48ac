import type { JSX } from "preact";
import { SIZE } from "../../game/fire/board.ts";
import { fire } from "../../game/fire/mod.ts";
import type { Round } from "../../game/game.ts";
import { Layers } from "./Scene.tsx";

/** The whole board of a level. Otherwise a close view, as the last bolt falls on a lazy hero. */
export function FirePoster({ mode, seed }: Round): JSX.Element {
  const close = mode === "classic";
  const state = close ? fire.start("level-3", 4) : fire.start(mode, seed);
  while (state.struck < (close ? 6 : 2)) fire.step(state, 0);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={close ? "20 19 64 38" : `0 0 ${SIZE} ${SIZE}`}>
      <Layers state={state} time={state.tick} />
    </svg>
  );
}
