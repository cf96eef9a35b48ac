// What the database holds of live rounds, beside their heats and runs.

import * as v from "valibot";
import type { Track } from "../../../game/together/tracks.ts";
import { Played } from "../../runs/records.ts";
import { FACT, keyKind, TRANSIENT, UNCHARGED } from "../../store/keys.ts";
import { CountField } from "../../store/records.ts";
import { CodeField } from "../fields.ts";

/** A crew's whole round. It names nobody, so it still replays once a member has gone. */
export const CrewRound = v.object({
  ...v.pick(Played, ["mode", "seed", "score"]).entries,
  code: CodeField,
  heat: CountField,
  id: CountField,
  hands: v.pipe(v.array(v.pipe(Played.entries.inputs, v.minLength(1))), v.minLength(1)),
});
export type CrewRound = v.InferOutput<typeof CrewRound>;

/** These are a part of `roomKeys`. */
export const liveKeys = {
  crew: keyKind<CrewRound, [code: string, heat: number, id: number]>(
    "room-crew",
    ({ hands }) => 300 + hands.join().length,
    FACT,
  ),
  /** The moves of a live heat, as each process has taken them, until the sweep deletes them. */
  moves: keyKind<Track[], [code: string, heat: string, at: number, serial: number]>(
    "room-moves",
    UNCHARGED,
    TRANSIENT,
  ),
  movesCount: keyKind<Deno.KvU64, [code: string, heat: string]>(
    "room-moves-pulse",
    UNCHARGED,
    TRANSIENT,
  ),
};
