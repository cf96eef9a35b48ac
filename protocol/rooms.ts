// What the rooms' API takes and returns.

import * as v from "valibot";
import {
  AnyModeField,
  described,
  GameIdField,
  oneOf,
  ScoreField,
  SeedField,
  SettingsField,
  TimeField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { ROOM_LIMITS } from "./heats.ts";
import { LevelField } from "./levels.ts";
import { eachDetail } from "./member-details.ts";
import { PILOT_LIMITS, USUAL_ROUNDS } from "./pilots.ts";
import { PublicRun } from "./responses.ts";
import { Spotlight, TaskHeading } from "./tasks.ts";

function listOf<Schema extends v.GenericSchema>(item: Schema, min: number, max: number) {
  const message = `a list of ${min} to ${max}`;
  return v.pipe(v.array(item, message), v.minLength(min, message), v.maxLength(max, message));
}

export const NewRoom = v.object({ title: v.string() });

export const RoomChange = v.object({
  title: v.optional(v.string()),
  locked: v.optional(described(v.boolean(), "Whether newcomers are turned away.")),
  newHostLink: v.optional(
    described(v.boolean(), "Ends the old link, and leaves the caller as the only host."),
  ),
  teams: v.optional(described(
    listOf(v.string(), 0, ROOM_LIMITS.teams),
    "Their names. A new name in the place of one that is left out renames that team.",
  )),
  dealTeams: v.optional(described(v.boolean(), "Deals every member out anew.")),
  shareResults: v.optional(described(v.boolean(), "Makes or ends the read-only link.")),
});
export type RoomChange = v.InferOutput<typeof RoomChange>;

export const NewMember = v.object({
  name: v.string(),
  team: v.optional(described(v.string(), "A team's name. The smallest by default.")),
});
export type NewMember = v.InferOutput<typeof NewMember>;

export const Register = v.object({
  members: listOf(
    v.object({
      name: v.string(),
      team: v.optional(described(v.string(), "A team's name. The smallest by default.")),
      ...eachDetail(() => v.optional(v.string())),
    }),
    1,
    ROOM_LIMITS.members,
  ),
});
export type Register = v.InferOutput<typeof Register>;

/** Whoever has its code or its link can sign in as that member. */
export const Card = v.object({
  member: v.string(),
  name: v.string(),
  code: v.string(),
  url: v.string(),
});
export type Card = v.InferOutput<typeof Card>;

export const Cards = v.object({ cards: v.array(Card) });

export const MemberChange = v.object({
  name: v.optional(v.string()),
  team: v.optional(described(v.nullable(v.string()), "A team's name, or null for none.")),
  ...eachDetail(() => v.optional(described(v.nullable(v.string()), "No other member sees it."))),
});
export type MemberChange = v.InferOutput<typeof MemberChange>;

export const RemovalQuery = v.object({
  strike: v.optional(described(oneOf(["true"]), "Also takes them out of finished results.")),
});
export type RemovalQuery = v.InferOutput<typeof RemovalQuery>;

export const NewOffer = v.strictObject({ level: described(v.string(), "A shared level's id.") });

/** A shared level that a member would like as a heat. */
export const Offer = v.object({ game: GameIdField, id: v.string(), name: v.string() });
export type Offer = v.InferOutput<typeof Offer>;

export const NewClaim = v.strictObject({ name: v.string() });
/** A request for a seat. The asker tells the host the `pin`, which shows whose device it is. */
export const Claim = v.object({ name: v.string(), pin: v.string() });
export type Claim = v.InferOutput<typeof Claim>;
export const ClaimGrant = v.strictObject({ pin: v.string() });
export const OtherSeat = v.strictObject({ member: v.string() });

export const CupHeat = v.strictObject({
  game: GameIdField,
  mode: v.optional(AnyModeField, "classic"),
  seconds: wholeNumber(ROOM_LIMITS.minSeconds, ROOM_LIMITS.maxSeconds),
  settings: v.optional(described(SettingsField, "For `custom`. Any that are left out are usual.")),
  seed: v.optional(described(SeedField, "Ground that the host has tried. A level has its own.")),
  practice: v.optional(described(v.boolean(), "Whether it gives no points.")),
  live: v.optional(described(v.boolean(), "Whether all play one round at the same moment.")),
  crew: v.optional(described(
    v.boolean(),
    "A live round of Firebreak in which each team, or the whole room, shares one forest.",
  )),
});
export type CupHeat = v.InferOutput<typeof CupHeat>;

export const NewHeat = v.object({
  ...CupHeat.entries,
  bots: v.optional(described(v.boolean(), "Whether members hand in pilots, in place of playing.")),
  rounds: v.optional(
    described(
      wholeNumber(1, PILOT_LIMITS.rounds),
      `How many grounds each pilot plays; ${USUAL_ROUNDS} by default.`,
    ),
  ),
  opensAt: v.optional(
    described(v.nullable(TimeField), "Now by default. With null, it waits to be opened."),
  ),
});
export type NewHeat = v.InferOutput<typeof NewHeat>;

const CupHeats = listOf(CupHeat, 1, ROOM_LIMITS.heatsInCup);

export const NewCup = v.strictObject({
  title: v.optional(v.string()),
  heats: v.optional(v.pipe(CupHeats, v.description("The 20-minute cup by default."))),
});
export type NewCup = v.InferOutput<typeof NewCup>;

export const CupToSave = v.strictObject({ title: v.string(), heats: CupHeats });
export type CupToSave = v.InferOutput<typeof CupToSave>;

export const CupSaving = v.strictObject({
  ...CupToSave.entries,
  replace: v.optional(described(v.boolean(), "With false, a title that is in use is refused.")),
});
export type CupSaving = v.InferOutput<typeof CupSaving>;

export const SavedCup = v.object({ id: v.string(), ...CupToSave.entries });
export type SavedCup = v.InferOutput<typeof SavedCup>;

export const HeatChange = v.union(
  [
    v.object({ state: v.picklist(["open", "closed"]) }),
    v.object({ closesAt: TimeField }),
    v.object({ addSeconds: wholeNumber(1, ROOM_LIMITS.maxSeconds) }),
  ],
  '"state", open or closed, a later "closesAt", or "addSeconds"',
);
export type HeatChange = v.InferOutput<typeof HeatChange>;

export const RoomKeys = v.object({
  code: v.string(),
  hostUrl: v.string(),
  resultsUrl: v.optional(v.string()),
});
export type RoomKeys = v.InferOutput<typeof RoomKeys>;

export const Membership = v.object({
  member: v.string(),
  name: v.string(),
  team: v.optional(v.string()),
});
export type Membership = v.InferOutput<typeof Membership>;

const PeoplePlan = v.object({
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
  cup: v.optional(WholeField),
  practice: v.optional(v.boolean()),
  /** Says that the heat is too short for a round. */
  warning: v.optional(v.string()),
});

export const BotPlan = v.object({
  ...PeoplePlan.entries,
  bots: v.literal(true),
  rounds: WholeField,
});
export type BotPlan = v.InferOutput<typeof BotPlan>;

const LivePlan = v.object({
  ...PeoplePlan.entries,
  live: v.literal(true),
  crew: v.optional(v.boolean()),
  /** Set once the server has replayed the round, and stored every result. */
  isStored: v.optional(v.boolean()),
});
export type LivePlan = v.InferOutput<typeof LivePlan>;

/** See heat-kinds.ts. */
export const HeatPlan = v.union([BotPlan, LivePlan, PeoplePlan]);
export type HeatPlan = v.InferOutput<typeof HeatPlan>;

export const CupPlan = v.object({ heats: v.array(HeatPlan) });

const Placed = v.object({ rank: WholeField, ...Membership.entries, points: WholeField });
export type Placed = v.InferOutput<typeof Placed>;

/** The place of a member who has gone. It stays, so that the others keep theirs. */
const Former = v.pick(Placed, ["rank", "member", "points"]);
export type Former = v.InferOutput<typeof Former>;

const HeatEntry = v.object({
  ...Placed.entries,
  score: ScoreField,
  runId: v.string(),
  tries: WholeField,
  /** In a bot heat, how many rounds had a score. `score` and `runId` are of their median. */
  finished: v.optional(WholeField),
  /** The run on the first ground, which is the one that the projector shows. */
  firstRunId: v.optional(v.string()),
});
export type HeatEntry = v.InferOutput<typeof HeatEntry>;

const HEAT_RESULT = {
  finishers: WholeField,
  entries: v.array(HeatEntry),
  former: v.optional(v.array(Former)),
};

/** A bot heat's `entries` are empty until every round has been run. */
const BotHeatView = v.object({
  ...BotPlan.entries,
  ...HEAT_RESULT,
  handedIn: WholeField,
  roundsRun: WholeField,
  /** When the last round was run. */
  ranAt: v.optional(TimeField),
  /** For the projector: the first round of each bot that finished none. */
  unplaced: v.optional(
    v.array(v.object({ member: v.string(), name: v.string(), runId: v.string() })),
  ),
});
export type BotHeatView = v.InferOutput<typeof BotHeatView>;

const LiveHeatView = v.object({ ...LivePlan.entries, ...HEAT_RESULT });
export type LiveHeatView = v.InferOutput<typeof LiveHeatView>;

const HeatView = v.union([
  BotHeatView,
  LiveHeatView,
  v.object({ ...PeoplePlan.entries, ...HEAT_RESULT }),
]);
export type HeatView = v.InferOutput<typeof HeatView>;

const TeamPlace = v.object({
  rank: WholeField,
  name: v.string(),
  points: v.number(),
  members: WholeField,
});
export type TeamPlace = v.InferOutput<typeof TeamPlace>;

/** The standings of a cup, or of the whole season. */
const Tally = v.object({
  standings: v.array(Placed),
  former: v.optional(v.array(Former)),
  teams: v.array(TeamPlace),
  /** The numbers of its heats that may still change it. Absent once there are none. */
  unfinished: v.optional(v.array(WholeField)),
});
export type Tally = v.InferOutput<typeof Tally>;

const CupView = v.object({
  /** The number that its first heat had. */
  cup: WholeField,
  title: v.string(),
  /** The body to send to `/cup` to run this cup again on new ground. */
  again: NewCup,
  ...Tally.entries,
});
export type CupView = v.InferOutput<typeof CupView>;

const RosterRow = v.object({
  ...Membership.entries,
  ...eachDetail(() => v.optional(v.string())),
  /** The `pin` of a device that is asking for this seat. */
  claim: v.optional(v.string()),
  offer: v.optional(Offer),
});
export type RosterRow = v.InferOutput<typeof RosterRow>;

export const Friendly = v.object({
  game: GameIdField,
  mode: AnyModeField,
  settings: v.optional(SettingsField),
});
export type Friendly = v.InferOutput<typeof Friendly>;

export const RoomView = v.object({
  code: v.string(),
  title: v.string(),
  locked: v.boolean(),
  isHost: v.boolean(),
  /** The caller's `member`, if they are one. */
  me: v.optional(v.string()),
  /** Whether the caller has a card for their seat. */
  hasCard: v.optional(v.boolean()),
  members: WholeField,
  heats: v.array(HeatView),
  ...Tally.entries,
  cups: v.array(CupView),
  /** The teams that a member can be in now. */
  teamNames: v.array(v.string()),
  resultsUrl: v.optional(v.string()),
  /** Present in a room that "Play together" has made, with what was being played. */
  friendly: v.optional(Friendly),
  /** Present in a room that teaches. Only hosts are told of hidden tasks. */
  tasks: v.optional(v.array(TaskHeading)),
  /** For a host's projector: a pupil's code, and their name if it is to be shown. */
  spotlight: v.optional(v.object({ ...Spotlight.entries, name: v.optional(v.string()) })),
  /** Only hosts get `roster` and `savedCups`. */
  roster: v.optional(v.array(RosterRow)),
  savedCups: v.optional(v.array(SavedCup)),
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
  /** Absent while nothing has changed. */
  room: v.optional(RoomView),
  /** The runs that this page will show, each sent once. */
  runs: v.optional(v.array(PublicRun)),
  /** The shared levels that this page will show, by mode, each sent once. A hidden one is null. */
  levels: v.optional(v.record(v.string(), v.nullable(LevelField))),
});
export type RoomEvent = v.InferOutput<typeof RoomEvent>;

/**
 * Why no other device can use an address: the server listens on loopback, cannot tell its own
 * address, or is behind a proxy that it has not been told of.
 */
export type AddressObstacle = "loopback" | "unknown" | "proxy";
