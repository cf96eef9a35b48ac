// What the API takes. The server validates with these schemas, and browsers import their types.

import * as v from "valibot";
import {
  AnyModeField,
  DateField,
  described,
  GameIdField,
  InputsField,
  ModeField,
  oneOf,
  RankingField,
  ScoreField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { TICKETS_AT_HAND } from "./ticket.ts";

export const MAX_GHOSTS = 3;
export const REPORT_REASONS = ["name", "bot", "copy"] as const;
export const LEVEL_REPORT_REASONS = ["words", "drawing"] as const;

export const TicketRequest = v.object({
  game: GameIdField,
  mode: v.optional(described(AnyModeField, "Only a heat can be `custom`."), "classic"),
  room: v.optional(described(v.string(), "A room's code, for a round of one of its heats.")),
  heat: v.optional(WholeField),
  bot: v.optional(described(v.boolean(), "The run is ranked on the bots' boards alone.")),
  spares: v.optional(
    described(wholeNumber(0, TICKETS_AT_HAND - 1), "How many more tickets to send with it."),
    0,
  ),
});
export type TicketRequest = v.InferInput<typeof TicketRequest>;

export const PublicTicketRequest = v.object({ game: GameIdField, mode: ModeField });

export const ScoreRequest = v.object({
  ticket: v.pipe(v.string(), v.maxLength(500)),
  name: v.optional(
    described(v.string(), "Needed until the player has a name, unless `nameless` is true."),
  ),
  nameless: v.optional(
    described(v.boolean(), "Keep the run even if the player has no name. Naming them lists it."),
  ),
  inputs: InputsField,
  score: v.optional(ScoreField),
  raced: v.optional(described(
    v.object({
      ghosts: v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.maxLength(MAX_GHOSTS)),
      by: RankingField,
    }),
    "The runs that this one raced, and by which ranking. Their players become rivals.",
  )),
});
export type ScoreRequest = v.InferOutput<typeof ScoreRequest>;

export const RenameRequest = v.object({
  name: v.string(),
  firstFor: v.optional(
    described(v.string(), "A player's id. The name is set only if this is they, and has none yet."),
  ),
});
export type RenameRequest = v.InferOutput<typeof RenameRequest>;

export const LinkRequest = v.object({
  code: described(v.string(), "A link code, a recovery key, or a card's code."),
  own: v.optional(described(v.boolean(), "With a card, stay signed in after the browser closes.")),
  merge: v.optional(
    described(
      v.boolean(),
      "Needed if this device has runs, rooms, levels or work: bring them, or leave them.",
    ),
  ),
});

export const ReportRequest = v.object({ runId: v.string(), reason: oneOf(REPORT_REASONS) });
export type ReportRequest = v.InferOutput<typeof ReportRequest>;

export const SummaryQuery = v.object({
  game: v.optional(GameIdField),
  mode: v.optional(ModeField, "classic"),
});
export type SummaryQuery = v.InferInput<typeof SummaryQuery>;

const Cursor = v.pipe(
  v.string(),
  v.regex(/^\d{1,8}-\d{14}-[0-9a-f]{20}$/, "the `next` or `previous` of another page"),
);

export const BoardQuery = v.object({
  mode: v.optional(ModeField, "classic"),
  by: v.optional(RankingField),
  period: v.optional(oneOf(["all", "week"]), "all"),
  scope: v.optional(oneOf(["everyone", "bots", "rivals"])),
  date: v.optional(DateField),
  rules: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d{0,3}$/, "a rules version"))),
  ground: v.optional(v.pipe(v.string(), v.regex(/^[1-9]\d?$/, "a number from 1 to 99"))),
  limit: v.optional(
    v.pipe(v.string(), v.regex(/^([1-9]\d?|100)$/, "a whole number from 1 to 100")),
    "50",
  ),
  cursor: v.optional(Cursor),
  before: v.optional(Cursor),
  around: v.optional(oneOf(["me"])),
  poll: v.optional(described(v.string(), "The page may be up to two seconds old.")),
});
export type BoardQuery = v.InferInput<typeof BoardQuery>;
