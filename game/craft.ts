import type { GenericSchema } from "valibot";
import type { Settings } from "./dials.ts";
import type { LevelFault } from "./level-schema.ts";
import type { Design } from "./modes.ts";

/** What it takes to make levels for one game. */
export interface Craft<Kind extends Design = Design> {
  /** It holds every limit, and paints nothing. */
  Schema: GenericSchema<Kind>;
  /** For a level that the schema has passed. */
  faultsIn(design: Kind): LevelFault[];
  /** The least that plays. */
  blank(seed: number): Kind;
  /** A level that plays exactly as that custom round does. */
  fromCustom(seed: number, settings?: Settings): Kind;
  /** How far its author must beat doing nothing, in a game where that has a score. */
  clearLead?: number;
}

export const UNNAMED = { name: "My level", idea: "" };
