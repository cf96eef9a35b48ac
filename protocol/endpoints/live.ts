import { LiveMessage, LiveNews, NewRound } from "../live.ts";
import { HeatPlan } from "../rooms.ts";
import type { Endpoint } from "./endpoint.ts";

export const LIVE_ENDPOINTS = {
  "GET /api/rooms/{code}/heats/{heat}/live": {
    who: "insider",
    summary: "Read every move of a live heat. As a WebSocket, it takes and gives what POST does.",
    answers: { 200: ["The round so far", LiveNews] },
    refusals: [409],
  },
  "POST /api/rooms/{code}/heats/{heat}/live": {
    who: "insider",
    summary: "Send one's own moves in a live heat, and hear of the others'.",
    body: LiveMessage,
    answers: { 200: ["What is new", LiveNews] },
    refusals: [409],
  },
  "POST /api/rooms/{code}/rounds": {
    who: "insider",
    summary: "Start the next round among friends. Only its maker starts a room's first.",
    body: NewRound,
    answers: { 201: ["The round, or the one that is under way already", HeatPlan] },
    refusals: [409, 410],
  },
} satisfies Record<string, Endpoint>;
