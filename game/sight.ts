// Makes the fair view: what a player can see of a round so far. The view is a whole state, which
// can be stepped to look ahead, and it shares nothing with the real one.

import { fireSight } from "./fire/sight.ts";
import { firebreakSight } from "./firebreak/sight.ts";
import type { Game, GameState } from "./game.ts";
import { type GameId, idOf } from "./registry.ts";

const SIGHTS: Record<GameId, (state: never) => GameState> = {
  fire: fireSight,
  firebreak: firebreakSight,
  // Nothing in a flight is hidden.
  lander: (state) => structuredClone(state),
};

export function sightOf<State extends GameState>(game: Game<State>, state: State): State {
  return SIGHTS[idOf(game)](state as never) as State;
}
