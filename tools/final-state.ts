// Bundled and run by each engine, so it uses nothing but the language.

import type { Round } from "../game/game.ts";
import { findGame } from "../game/registry.ts";
import { type Inputs, replay } from "../game/replay.ts";

export type Sample = [game: string, round: Round, inputs: Inputs];

/** A hash (FNV-1a) of each run's last state. JSON spells every number to its last bit. */
export function finalStates(samples: Sample[]): number[] {
  return samples.map(([game, round, inputs]) => {
    const { state, outcome } = replay(findGame(game)!, round, inputs);
    const text = JSON.stringify(
      [state, outcome],
      (_, value) => value instanceof Uint8Array ? value.join("") : value,
    );
    let hash = 0x811c9dc5;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return hash;
  });
}
