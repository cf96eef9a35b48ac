// What a page and the server tell each other in a live heat, on a socket or in a request.

import * as v from "valibot";
import { CELL_COUNT } from "../game/forest/board.ts";
import { toTicks } from "../game/game.ts";
import { CALL, DONE } from "../game/together/moves.ts";
import {
  AnyModeField,
  described,
  GameIdField,
  SeedField,
  SettingsField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { MAX_LIVE_SECONDS } from "./live-clock.ts";

/** More than anyone may make in the longest round. */
const MAX_MOVES = 5000;
const CODES = `buttons from 0 to 15, ${DONE} for the end, or ${CALL} plus a cell`;

const MoveField = v.strictTuple([
  wholeNumber(0, toTicks(MAX_LIVE_SECONDS)),
  v.pipe(
    wholeNumber(0, CALL + CELL_COUNT - 1),
    v.check((code) => code <= DONE || code >= CALL, CODES),
  ),
], "a tick and a code");

export const LiveMessage = v.object({
  moves: described(
    v.pipe(v.array(MoveField), v.maxLength(MAX_MOVES, `at most ${MAX_MOVES} moves`)),
    `The caller's own, each a tick and ${CODES}. The first enters the round. Repeats do no harm.`,
  ),
  since: v.optional(described(
    WholeField,
    "The `now` of the last news, or 0. On a socket, only a message that has it is always answered.",
  )),
});
export type LiveMessage = v.InferOutput<typeof LiveMessage>;

const Entrant = v.object({
  member: v.string(),
  /** Empty for someone who has left the room or been banned. What they did for a crew stays. */
  name: v.string(),
  /** Their number in the room, which picks their colour. */
  colour: WholeField,
  crew: WholeField,
  team: v.optional(v.string()),
});
export type Entrant = v.InferOutput<typeof Entrant>;

export const LiveNews = v.object({
  now: described(WholeField, "The server's time, in ms since 1970."),
  /** Present in an answer, and absent from what is sent unasked. */
  seed: v.optional(SeedField),
  entrants: v.optional(described(v.array(Entrant), "All who have entered. Absent if unchanged.")),
  moves: v.array(v.tuple([v.string(), WholeField, WholeField])),
  refused: v.optional(
    described(v.array(WholeField), "The ticks of the caller's moves that do not count."),
  ),
  checksum: v.optional(described(
    WholeField,
    "Sent unasked when the round is over. A page whose moves come to another asks for them all.",
  )),
  isSealed: v.optional(
    described(v.boolean(), "The round is over, and `moves` are all that count."),
  ),
});
export type LiveNews = v.InferOutput<typeof LiveNews>;

export const NewRound = v.strictObject({
  game: GameIdField,
  mode: AnyModeField,
  settings: v.optional(SettingsField),
  crew: v.optional(v.boolean()),
});
export type NewRound = v.InferOutput<typeof NewRound>;
