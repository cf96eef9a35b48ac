// Every request that the API takes, for the OpenAPI document.

import * as v from "valibot";
import { GameIdField } from "./fields.ts";
import { LevelLink, NewLevel, PublicLevel } from "./levels.ts";
import * as requests from "./requests.ts";
import * as responses from "./responses.ts";
import * as rooms from "./rooms.ts";
import * as tournaments from "./tournaments.ts";

export interface Operation {
  summary: string;
  path?: v.ObjectEntries;
  query?: v.ObjectEntries;
  body?: v.GenericSchema;
  /** By status: what it means, its body, and its type if that is not JSON. */
  answers: Record<number, [string, v.GenericSchema?, string?]>;
  refusals?: number[];
  needsCookie?: boolean;
}

const ROOM = { path: { code: v.string() }, needsCookie: true, refusals: [403, 404] };
const MEMBER = { ...ROOM, path: { ...ROOM.path, member: v.string() } };
const HEAT = { ...ROOM, path: { ...ROOM.path, heat: v.string() }, refusals: [403, 404, 409] };
const BOT = { ...HEAT, path: { ...HEAT.path, member: v.string() } };

export const OPERATIONS: Record<string, Record<string, Operation>> = {
  "/api/tickets": {
    post: {
      summary: "Get a ticket for one ranked round. Sets the player cookie.",
      body: requests.TicketRequest,
      answers: { 201: ["A ticket", responses.TicketsResponse] },
      refusals: [404, 409],
    },
  },
  "/api/scores": {
    post: {
      summary: "Submit a run, with the cookie that its ticket came with.",
      needsCookie: true,
      body: requests.ScoreRequest,
      answers: {
        201: ["Replayed and stored", responses.Receipt],
        200: ["Stored by an earlier request", responses.Receipt],
      },
      refusals: [409, 410, 422],
    },
  },
  "/api/leaderboard/{game}": {
    get: {
      summary: "Read a page of a board.",
      path: { game: GameIdField },
      query: requests.BoardQuery.entries,
      answers: { 200: ["A page", responses.BoardPage], 304: ["The same as If-None-Match"] },
      refusals: [400, 404],
    },
  },
  "/api/runs/{run}": {
    get: {
      summary: "Read a run, with all that it takes to replay it.",
      path: { run: v.string() },
      answers: { 200: ["A run", responses.PublicRun] },
      refusals: [403, 404],
    },
  },
  "/api/levels": {
    post: {
      summary: "Share a level, with the run that proves it. Sets the player cookie.",
      body: NewLevel,
      answers: { 201: ["Shared", LevelLink], 200: ["Shared by an earlier request", LevelLink] },
      refusals: [403, 410, 422],
    },
  },
  "/api/levels/{id}": {
    get: {
      summary: "Read a shared level.",
      path: { id: v.string() },
      answers: { 200: ["A level", PublicLevel] },
      refusals: [404, 410],
    },
    delete: {
      summary: "Withdraw a level of one's own. The runs on it stay.",
      path: { id: v.string() },
      needsCookie: true,
      answers: { 204: ["Withdrawn"] },
      refusals: [403, 404],
    },
  },
  "/api/me": {
    get: {
      summary: "Read everything stored about this player.",
      answers: { 200: ["The player", responses.PlayerData] },
    },
    patch: {
      summary: "Rename this player.",
      needsCookie: true,
      body: requests.RenameRequest,
      answers: { 200: ["The name as stored", responses.NameResponse] },
      refusals: [409, 422],
    },
    delete: {
      summary: "Erase this player and all their runs.",
      answers: { 204: ["Erased"] },
      refusals: [403],
    },
  },
  "/api/me/summary": {
    get: {
      summary: "Read who this player is, and their progress on one course. Sets the player cookie.",
      query: requests.SummaryQuery.entries,
      answers: { 200: ["The player", responses.Summary] },
      refusals: [400],
    },
  },
  "/api/me/link": {
    post: {
      summary: "Make a code that links one other device, within ten minutes.",
      needsCookie: true,
      answers: { 201: ["The code. Any earlier one has ended", responses.LinkCode] },
      refusals: [400, 403],
    },
  },
  "/api/me/recovery": {
    post: {
      summary: "Make a recovery key. It is shown this once.",
      needsCookie: true,
      answers: { 201: ["The key. Any earlier one has ended", responses.RecoveryKey] },
      refusals: [400, 403],
    },
  },
  "/api/me/devices": {
    get: {
      summary: "List this player's devices.",
      answers: { 200: ["The devices", responses.DeviceList] },
    },
    post: {
      summary: "Become the player of a link code or a recovery key. Sets the player cookie.",
      body: requests.LinkRequest,
      answers: { 200: ["That player's devices", responses.DeviceList] },
      refusals: [404, 409],
    },
  },
  "/api/me/devices/{device}": {
    delete: {
      summary: "Cut off a device. For the caller's own, this signs out.",
      path: { device: v.string() },
      needsCookie: true,
      answers: { 204: ["Cut off"] },
      refusals: [403, 404],
    },
  },
  "/api/reports": {
    post: {
      summary: "Report a run to whoever runs the site.",
      needsCookie: true,
      body: requests.ReportRequest,
      answers: { 204: ["Reported, now or before"] },
      refusals: [404],
    },
  },
  "/api/rooms": {
    post: {
      summary: "Make a room, with the caller as its host. Sets the player cookie.",
      body: rooms.NewRoom,
      answers: { 201: ["Its code, and the link that makes a host", rooms.RoomKeys] },
      refusals: [409, 422],
    },
  },
  "/api/rooms/{code}": {
    get: {
      ...ROOM,
      summary: "Read a room, as its host or a member.",
      answers: { 200: ["The room", rooms.RoomView] },
    },
    patch: {
      ...ROOM,
      summary: "Change a room's title, door, teams or links. Host only.",
      body: rooms.RoomChange,
      answers: { 200: ["Changed", rooms.RoomKeys] },
      refusals: [404, 409, 422],
    },
    delete: { ...ROOM, summary: "Erase a room. Host only.", answers: { 204: ["Erased"] } },
  },
  "/api/rooms/{code}/members": {
    post: {
      summary: "Join a room. Sets the player cookie.",
      path: ROOM.path,
      body: rooms.NewMember,
      answers: { 201: ["Joined", rooms.Membership], 200: ["A member already", rooms.Membership] },
      refusals: [404, 409, 422],
    },
  },
  "/api/rooms/{code}/members/{member}": {
    patch: {
      ...MEMBER,
      summary: "Change a member, as the host. A member can change their own team between cups.",
      body: rooms.MemberChange,
      answers: { 200: ["Changed", rooms.Membership] },
      refusals: [404, 409, 422],
    },
    delete: {
      ...MEMBER,
      summary: "Remove a member and their runs, as the host or as that member.",
      query: rooms.RemovalQuery.entries,
      answers: { 204: ["Removed"] },
    },
  },
  "/api/rooms/{code}/claim": {
    get: {
      ...ROOM,
      summary: "See whether the caller's request for a seat is still waiting.",
      answers: { 200: ["It is", rooms.Claim] },
    },
    post: {
      summary: "Ask the host for the seat of this name. Sets the player cookie.",
      path: ROOM.path,
      body: rooms.NewClaim,
      answers: { 201: ["Asked", rooms.Claim] },
      refusals: [404, 409, 422],
    },
  },
  "/api/rooms/{code}/members/{member}/claim": {
    post: {
      ...MEMBER,
      summary: "Give a seat to the device that has asked for it. Host only.",
      body: rooms.ClaimGrant,
      answers: { 204: ["Given"] },
      refusals: [404, 409],
    },
    delete: {
      ...MEMBER,
      summary: "Turn down the request for a seat. Host only.",
      answers: { 204: ["Turned down"] },
    },
  },
  "/api/rooms/{code}/members/{member}/offer": {
    post: {
      ...MEMBER,
      summary: "Offer the host a shared level, as that member. It replaces their last offer.",
      body: rooms.NewOffer,
      answers: { 200: ["Offered", rooms.Offer] },
      refusals: [403, 404, 410],
    },
    delete: {
      ...MEMBER,
      summary: "Drop a member's offer, as that member or as a host.",
      answers: { 204: ["Dropped"] },
    },
  },
  "/api/rooms/{code}/members/{member}/join": {
    post: {
      ...MEMBER,
      summary: "Join another seat to this one, for the device that came later. Host only.",
      body: rooms.OtherSeat,
      answers: { 204: ["Joined"] },
    },
  },
  "/api/rooms/{code}/heats/{heat}/bot": {
    put: {
      ...HEAT,
      summary: "Hand in a pilot, as a member. It replaces their last.",
      body: tournaments.NewHandIn,
      answers: { 201: ["Their first", tournaments.HandIn], 200: ["Replaced", tournaments.HandIn] },
      refusals: [...HEAT.refusals, 410],
    },
    get: {
      ...HEAT,
      summary: "The member's own pilot, and its rounds.",
      answers: { 200: ["What the server holds", tournaments.HandIn] },
    },
  },
  "/api/rooms/{code}/heats/{heat}/bots": {
    get: {
      ...HEAT,
      summary: "Who has handed in, and after the close the grounds. Host only.",
      answers: { 200: ["The tournament", tournaments.Tournament] },
    },
  },
  "/api/rooms/{code}/heats/{heat}/bots.zip": {
    get: {
      ...HEAT,
      summary: "Every member's pilot, as a file each. Host only.",
      answers: { 200: ["The archive", v.string(), "application/zip"] },
    },
  },
  "/api/rooms/{code}/heats/{heat}/bots.txt": {
    get: {
      ...HEAT,
      summary: "Every member's pilot, one after another. Host only.",
      answers: { 200: ["The code", v.string(), "text/plain"] },
    },
  },
  "/api/rooms/{code}/heats/{heat}/bots/{member}": {
    get: {
      ...BOT,
      summary: "A member's pilot, and its rounds. For that member or a host.",
      answers: { 200: ["What the server holds", tournaments.HandIn] },
    },
    post: {
      ...BOT,
      summary: "Send rounds of that pilot to be replayed. The first of each stands. Host only.",
      body: tournaments.RoundsRun,
      answers: { 204: ["Replayed and stored"] },
    },
  },
  "/api/me/bot-heats": {
    get: {
      summary: "The open bot heats of the player's rooms, each with what they have handed in.",
      answers: { 200: ["The heats", tournaments.OpenBotHeats] },
    },
  },
  "/api/rooms/{code}/saved-cups": {
    post: {
      ...ROOM,
      summary: "Save a cup, in place of any with its title. Host only.",
      body: rooms.CupSaving,
      answers: { 201: ["Saved", rooms.SavedCup] },
      refusals: [404, 409, 422],
    },
  },
  "/api/rooms/{code}/saved-cups/{id}": {
    delete: {
      ...ROOM,
      path: { ...ROOM.path, id: v.string() },
      summary: "Forget a saved cup. Host only.",
      answers: { 204: ["Forgotten"] },
    },
  },
  "/api/rooms/{code}/heats": {
    post: {
      ...ROOM,
      summary: "Add a heat. Host only.",
      body: rooms.NewHeat,
      answers: { 201: ["The heat", rooms.HeatPlan] },
      refusals: [404, 409],
    },
  },
  "/api/rooms/{code}/heats/{heat}": {
    patch: {
      ...HEAT,
      summary: "Open, extend or close a heat. Host only.",
      body: rooms.HeatChange,
      answers: { 200: ["The heat", rooms.HeatPlan] },
    },
    delete: {
      ...HEAT,
      summary: "Cancel a heat that has not opened, or closed with no finish. Host only.",
      answers: { 204: ["Cancelled"] },
    },
  },
  "/api/rooms/{code}/cup": {
    post: {
      ...ROOM,
      summary: "Start a cup. With no body, it is the 20-minute one. Host only.",
      body: v.optional(rooms.NewCup),
      answers: { 201: ["Its heats", rooms.CupPlan] },
      refusals: [404, 409, 422],
    },
  },
  "/api/rooms/{code}/events": {
    get: {
      ...ROOM,
      summary: "Follow the rows of a room that one kind of page shows.",
      query: rooms.FeedQuery.entries,
      answers: { 200: ["Events", rooms.RoomEvent, "text/event-stream"] },
      refusals: [400, 403, 404],
    },
  },
  "/api/rooms/{code}/results.csv": {
    get: {
      ...ROOM,
      summary: "Download the results. Host only.",
      answers: { 200: ["A row for each member", v.string(), "text/csv"] },
    },
  },
  "/healthz": {
    get: {
      summary: "Check that the database answers and has room.",
      answers: { 200: ["It does"] },
    },
  },
};
