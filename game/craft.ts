import type { GenericSchema } from "valibot";
import type { Settings } from "./dials.ts";
import type { LevelFault } from "./level-schema.ts";
import type { Design } from "./modes.ts";

/** What the editor and the server need in order to make and check one game's levels. */
export interface Craft<Kind extends Design = Design> {
  /** Checks a level's shape and every limit, without the cost of painting its ground. */
  Schema: GenericSchema<Kind>;
  /** Lists what is wrong with a level that has passed the schema. */
  faultsIn(design: Kind): LevelFault[];
  /** The simplest level that can be played. */
  blank(seed: number): Kind;
  /** A level that plays exactly as that custom round does. */
  fromCustom(seed: number, settings?: Settings): Kind;
  /** How much an author must outscore an idle run by, in a game where an idle run has a score. */
  clearLead?: number;
}

export const UNNAMED = { name: "My level", idea: "" };
