// What the rooms' API takes and answers with.

import * as v from "valibot";
import {
  AnyModeField,
  described,
  GameIdField,
  ScoreField,
  SettingsField,
  TimeField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { ROOM_LIMITS } from "./heats.ts";
import { PublicRun } from "./responses.ts";

export const NewRoom = v.object({ title: v.string() });

export const RoomChange = v.object({
  title: v.optional(v.string()),
  locked: v.optional(described(v.boolean(), "Whether newcomers are turned away.")),
  newHostLink: v.optional(
    described(v.boolean(), "Ends the old link, and leaves the caller as the only host."),
  ),
});
export type RoomChange = v.InferOutput<typeof RoomChange>;

export const MemberName = v.object({ name: v.string() });

export const NewHeat = v.object({
  game: GameIdField,
  mode: v.optional(AnyModeField, "classic"),
  seconds: wholeNumber(ROOM_LIMITS.minSeconds, ROOM_LIMITS.maxSeconds),
  settings: v.optional(described(SettingsField, "For `custom`. Any that are left out are usual.")),
  opensAt: v.optional(
    described(v.nullable(TimeField), "Now by default. With null, it waits to be opened."),
  ),
});
export type NewHeat = v.InferOutput<typeof NewHeat>;

export const HeatChange = v.union(
  [
    v.object({ state: v.picklist(["open", "closed"]) }),
    v.object({ closesAt: TimeField }),
    v.object({ addSeconds: wholeNumber(1, ROOM_LIMITS.maxSeconds) }),
  ],
  'expected "state", open or closed, a later "closesAt", or "addSeconds"',
);
export type HeatChange = v.InferOutput<typeof HeatChange>;

export const RoomKeys = v.object({ code: v.string(), hostUrl: v.string() });
export type RoomKeys = v.InferOutput<typeof RoomKeys>;

export const Membership = v.object({ member: v.string(), name: v.string() });
export type Membership = v.InferOutput<typeof Membership>;

export const HeatPlan = v.object({
  heat: WholeField,
  game: GameIdField,
  mode: AnyModeField,
  /** Such as "Lander: Level 3, Last Drop". */
  label: v.string(),
  rulesVersion: WholeField,
  settings: v.optional(SettingsField),
  seconds: WholeField,
  opensAt: v.nullable(TimeField),
  closesAt: v.nullable(TimeField),
});
export type HeatPlan = v.InferOutput<typeof HeatPlan>;

export const CupPlan = v.object({ heats: v.array(HeatPlan) });

const Placed = v.object({ rank: WholeField, ...Membership.entries, points: WholeField });
export type Placed = v.InferOutput<typeof Placed>;

const HeatEntry = v.object({
  ...Placed.entries,
  score: ScoreField,
  runId: v.string(),
  tries: WholeField,
});
export type HeatEntry = v.InferOutput<typeof HeatEntry>;

const HeatView = v.object({
  ...HeatPlan.entries,
  finishers: WholeField,
  entries: v.array(HeatEntry),
});
export type HeatView = v.InferOutput<typeof HeatView>;

export const RoomView = v.object({
  code: v.string(),
  title: v.string(),
  locked: v.boolean(),
  isHost: v.boolean(),
  /** The caller's `member`, if they are one. */
  me: v.optional(v.string()),
  members: WholeField,
  heats: v.array(HeatView),
  standings: v.array(Placed),
});
export type RoomView = v.InferOutput<typeof RoomView>;

export const FeedQuery = v.object({
  for: v.optional(v.picklist(["member", "desk", "screen"]), "member"),
  once: v.optional(described(v.string(), "Ends the stream after its first event.")),
});
export type FeedQuery = v.InferInput<typeof FeedQuery>;
export type Audience = NonNullable<FeedQuery["for"]>;

export const RoomEvent = v.object({
  now: TimeField,
  /** It is absent while nothing has changed. */
  room: v.optional(RoomView),
  /** The runs that this page will show, each sent once. */
  runs: v.optional(v.array(PublicRun)),
});
export type RoomEvent = v.InferOutput<typeof RoomEvent>;

/**
 * Why no other device can use an address: the server listens on loopback, cannot tell its own
 * address, or is behind a proxy that it has not been told of.
 */
export type DoorObstacle = "loopback" | "unknown" | "proxy";
