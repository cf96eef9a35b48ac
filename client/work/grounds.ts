// A ground that has been kept in the lab.

import type { Round } from "../../game/game.ts";
import { itemId, nameFor } from "../../protocol/work-items.ts";

export interface Ground {
  label: string;
  round: Round;
}

export function groundId({ round: { mode, seed, settings = {} } }: Ground): string {
  return [mode, seed, ...Object.values(settings)].join(" ");
}

export function groundItem(game: string, ground: Ground): [id: string, value: Ground] {
  return [itemId(game, "ground", nameFor(groundId(ground))), ground];
}
