// What the API returns. Each schema gives the server and browsers one type, and the OpenAPI
// document its description.

import * as v from "valibot";
import {
  AnyModeField,
  DateField,
  GameIdField,
  InputsField,
  ModeField,
  ScoreField,
  SeedField,
  SettingsField,
  TimeField,
  WholeField,
} from "./fields.ts";
import { LevelField, PublicLevel } from "./levels.ts";
import { eachDetail } from "./member-details.ts";
import { PROBLEM_CODES } from "./problem.ts";
import { WorkItem } from "./work.ts";

export const Ticket = v.object({
  ticket: v.string(),
  seed: SeedField,
  rulesVersion: WholeField,
  expiresAt: TimeField,
  /** Starting within this time leaves room for a long pause, and keeps a daily today's. */
  startWithinMs: WholeField,
});
export type Ticket = v.InferOutput<typeof Ticket>;

export const TicketsResponse = v.object({ ...Ticket.entries, spares: v.optional(v.array(Ticket)) });
export type TicketsResponse = v.InferOutput<typeof TicketsResponse>;

/** What the server has accepted of one player on one course. */
export const Progress = v.object({
  game: GameIdField,
  mode: ModeField,
  rulesVersion: WholeField,
  /** The day of the daily challenge that `best` and `hasLeader` speak of. */
  date: v.optional(DateField),
  best: v.optional(v.object({ runId: v.string(), score: ScoreField })),
  streak: v.optional(v.object({ days: WholeField, last: DateField })),
  hasLeader: v.boolean(),
});
export type Progress = v.InferOutput<typeof Progress>;

/** Where a player's best run stands on one board, or would stand if they had a name. */
export const Standing = v.object({
  by: v.string(),
  period: v.picklist(["all", "week", "day", "heat"]),
  runId: v.string(),
  score: ScoreField,
  rank: WholeField,
  total: WholeField,
  /** The percentage of the other players who did worse, rounded down. */
  betterThan: WholeField,
  /**
   * Set if the run equalled the player's earlier best in this ranking, and beat it in the other.
   */
  onTieBreak: v.optional(v.literal(true)),
});
export type Standing = v.InferOutput<typeof Standing>;

export const Receipt = v.object({
  runId: v.string(),
  score: ScoreField,
  ranks: v.array(Standing),
  /** Whether this run is the player's best in either ranking: of all time, or of a daily's date. */
  personalBest: v.boolean(),
  /** Whether the boards show the player, which takes a name. */
  listed: v.boolean(),
  /** The ranks are on the bots' boards. */
  bot: v.optional(v.literal(true)),
  /** Absent for a run in a room. */
  progress: v.optional(Progress),
  /** Those of the raced ghosts whose players are now the sender's rivals. */
  rivals: v.optional(v.array(v.string())),
});
export type Receipt = v.InferOutput<typeof Receipt>;

const attributed = {
  runId: v.string(),
  /** Empty for a player who has given no name. */
  name: v.string(),
  tag: v.string(),
  /** Unique to a player, whereas two players may share a tag. */
  playerRef: v.string(),
  score: ScoreField,
  at: TimeField,
  bot: v.optional(v.literal(true)),
};

export const BoardPage = v.object({
  entries: v.array(v.object({ rank: WholeField, ...attributed })),
  total: WholeField,
  next: v.nullable(v.string()),
  previous: v.nullable(v.string()),
});
export type BoardPage = v.InferOutput<typeof BoardPage>;

/** A run as anyone with its id may see it: enough to replay it. */
export const PublicRun = v.object({
  game: GameIdField,
  mode: AnyModeField,
  date: v.optional(DateField),
  /** The run was a race on ground that was already known, and is on no board. */
  unranked: v.optional(v.literal(true)),
  /** A run in a room has its code and its heat, and may have custom settings. */
  room: v.optional(v.string()),
  heat: v.optional(WholeField),
  settings: v.optional(SettingsField),
  /** Why a tournament's round has no score. Its `score` is then all zeros. */
  noScore: v.optional(v.string()),
  /** Where a pilot's error ended the round. */
  lastTick: v.optional(WholeField),
  /** Present if the run was one hand of a crew. The score is the crew's, and needs all `hands`. */
  crew: v.optional(v.object({
    hand: WholeField,
    /** Present when the run is fetched by its id. Each hand enters at the tick of its first input. */
    hands: v.optional(v.array(v.object({ name: v.string(), inputs: InputsField }))),
  })),
  /** The shared level that the run was played on. Present when the run is fetched by its id. */
  level: v.optional(LevelField),
  seed: SeedField,
  rulesVersion: WholeField,
  inputs: InputsField,
  ...attributed,
});
export type PublicRun = v.InferOutput<typeof PublicRun>;

export const RivalList = v.object({
  rivals: v.array(v.object({
    playerRef: attributed.playerRef,
    name: attributed.name,
    tag: attributed.tag,
    racedAt: TimeField,
    /** Their runs that have beaten one of the player's, and that the player has yet to beat. */
    beatenBy: v.array(
      v.object({ runId: v.string(), game: GameIdField, by: v.string(), ownScore: ScoreField }),
    ),
  })),
});
export type RivalList = v.InferOutput<typeof RivalList>;

export const DeviceList = v.object({
  devices: v.array(v.object({
    device: v.string(),
    label: v.string(),
    since: v.nullable(TimeField),
    current: v.boolean(),
    /**
     * Set if the device has made or used the recovery key, so that cutting it off ends that key.
     */
    knowsKey: v.optional(v.literal(true)),
  })),
  hasRecoveryKey: v.boolean(),
});
export type DeviceList = v.InferOutput<typeof DeviceList>;

export const LinkCode = v.object({ code: v.string(), url: v.string(), expiresAt: TimeField });
export type LinkCode = v.InferOutput<typeof LinkCode>;

export const RecoveryKey = v.object({ key: v.string() });

export const PlayerData = v.object({
  playerId: v.nullable(v.string()),
  name: v.nullable(v.string()),
  tag: v.nullable(v.string()),
  banned: v.boolean(),
  /**
   * `devices` and `resetNames` are absent until a device is linked, a key made, or a name reset.
   */
  devices: v.optional(DeviceList.entries.devices),
  resetNames: v.optional(v.array(v.string())),
  /** The ids of the players who were last merged into this one, if any were. */
  formerIds: v.optional(v.array(v.string())),
  /** Their runs in rooms come after the public ones. */
  runs: v.array(PublicRun),
  /** Absent if the player has shared no level. */
  levels: v.optional(v.array(PublicLevel)),
  rivals: v.optional(RivalList.entries.rivals),
  /** Their code, lessons and drafts, if they have any. */
  work: v.optional(v.array(WorkItem)),
  /** Absent if the player is in no room. `name` is theirs in that room, if they have joined it. */
  rooms: v.optional(v.array(
    v.object({
      code: v.string(),
      title: v.string(),
      isHost: v.boolean(),
      name: v.nullable(v.string()),
      team: v.optional(v.string()),
      ...eachDetail(() => v.optional(v.string())),
      joinedAt: v.optional(TimeField),
      /** The id of the shared level that they have offered the host. */
      offer: v.optional(v.string()),
      /** The pilots that the player has handed in there. */
      pilots: v.optional(
        v.array(
          v.object({ heat: WholeField, source: v.string(), language: v.optional(v.string()) }),
        ),
      ),
      /** What the host has written of their work. One with no `task` is of all of it. */
      reviews: v.optional(v.array(v.object({
        task: v.optional(v.string()),
        comment: v.optional(v.string()),
        mark: v.optional(v.number()),
        otherMarks: v.optional(v.array(v.number())),
      }))),
    }),
  )),
});
export type PlayerData = v.InferOutput<typeof PlayerData>;

export const Summary = v.object({
  playerId: v.string(),
  /** Whether the request had no cookie. Twice in a row means that cookies are blocked. */
  newcomer: v.boolean(),
  name: v.nullable(v.string()),
  banned: v.boolean(),
  /** The admin has moved the player to the bots' boards. */
  bot: v.optional(v.literal(true)),
  /** The admin has reset the player's name, and they have yet to choose another. */
  nameReset: v.optional(v.literal(true)),
  /** The players last merged into this one. Their tickets are still good. */
  formerIds: v.optional(v.array(v.string())),
  now: TimeField,
  progress: v.optional(Progress),
});
export type Summary = v.InferOutput<typeof Summary>;

export const NameResponse = v.object({ name: v.string() });
export type NameResponse = v.InferOutput<typeof NameResponse>;

export const ProblemDetails = v.object({
  type: v.string(),
  title: v.string(),
  status: WholeField,
  code: v.picklist(PROBLEM_CODES),
  detail: v.string(),
  /** Where `detail` names a field, this says the same to a person who has filled in a form. */
  advice: v.optional(v.string()),
});
export type ProblemDetails = v.InferOutput<typeof ProblemDetails>;
