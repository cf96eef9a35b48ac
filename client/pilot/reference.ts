// The reference, which `deno task reference` makes from the kit's types.

import type { GameId } from "../../game/registry.ts";
import reference from "./reference.json" with { type: "json" };

export interface Entry {
  name: string;
  /**
   * As TypeScript writes it: a value's type, a function's parameters and result, or a type's
   * meaning.
   */
  type: string;
  doc: string;
  /** The shape that its value has, or that each item of it has. */
  shape?: string;
}

export interface Shape extends Entry {
  fields: Entry[];
}

export interface Reference {
  kit: (Entry & { games: GameId[] })[];
  /** Each game's state comes first, and then whatever that and its kit lead to. */
  shapes: Record<GameId, Shape[]>;
}

export const REFERENCE = reference as Reference;
