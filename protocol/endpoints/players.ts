import { LinkRequest, RenameRequest, SummaryQuery } from "../requests.ts";
import {
  DeviceList,
  LinkCode,
  NameResponse,
  PlayerData,
  RecoveryKey,
  RivalList,
  Summary,
} from "../responses.ts";
import { WorkAnswer, WorkRequest } from "../work.ts";
import type { Endpoint } from "./endpoint.ts";

export const PLAYER_ENDPOINTS = {
  "GET /api/me": {
    who: "anyone",
    summary: "Read everything stored about this player.",
    answers: { 200: ["The player", PlayerData] },
  },
  "PATCH /api/me": {
    who: "player",
    summary: "Rename this player.",
    body: RenameRequest,
    answers: { 200: ["The name as stored", NameResponse] },
    refusals: [409, 422],
  },
  "DELETE /api/me": {
    who: "anyone",
    summary: "Erase this player and all their runs.",
    answers: { 204: ["Erased"] },
    refusals: [403],
  },
  "GET /api/me/summary": {
    who: "anyone",
    summary: "Read who this player is, and their progress on one course. Sets the player cookie.",
    query: SummaryQuery,
    answers: { 200: ["The player", Summary] },
    refusals: [400],
  },
  "POST /api/me/work": {
    who: "player",
    summary:
      "Save changes to this player's code and drafts, and fetch those of their other devices.",
    body: WorkRequest,
    answers: { 200: ["The items as they now are", WorkAnswer] },
    refusals: [409],
  },
  "GET /api/me/rivals": {
    who: "anyone",
    summary: "List this player's rivals, the last raced first.",
    answers: { 200: ["The rivals", RivalList] },
  },
  "DELETE /api/me/rivals/{rival}": {
    who: "player",
    summary: "End a rivalry, for both players. `rival` is a `playerRef`.",
    answers: { 204: ["Ended, now or before"] },
    refusals: [403],
  },
  "POST /api/me/link": {
    who: "player",
    summary: "Make a code that links one other device, within ten minutes.",
    answers: { 201: ["The code. Any earlier one has ended", LinkCode] },
    refusals: [400, 403],
  },
  "POST /api/me/recovery": {
    who: "player",
    summary: "Make a recovery key. It is shown this once.",
    answers: { 201: ["The key. Any earlier one has ended", RecoveryKey] },
    refusals: [400, 403],
  },
  "GET /api/me/devices": {
    who: "anyone",
    summary: "List this player's devices.",
    answers: { 200: ["The devices", DeviceList] },
  },
  "POST /api/me/devices": {
    who: "anyone",
    summary: "Become the player of a link code or a recovery key. Sets the player cookie.",
    body: LinkRequest,
    answers: { 200: ["That player's devices", DeviceList] },
    refusals: [404, 409],
  },
  "DELETE /api/me/devices/{device}": {
    who: "player",
    summary: "Cut off a device. For the caller's own, this signs out.",
    answers: { 204: ["Cut off"] },
    refusals: [403, 404],
  },
} satisfies Record<string, Endpoint>;
