import * as v from "valibot";
import { HandIn, NewHandIn, OpenBotHeats, RoundsRun, Tournament } from "../tournaments.ts";
import type { Endpoint } from "./endpoint.ts";

export const TOURNAMENT_ENDPOINTS = {
  "PUT /api/rooms/{code}/heats/{heat}/bot": {
    who: "insider",
    summary: "Hand in a pilot, as a member. It replaces their last.",
    body: NewHandIn,
    answers: { 201: ["Their first", HandIn], 200: ["Replaced", HandIn] },
    refusals: [409, 410],
  },
  "GET /api/rooms/{code}/heats/{heat}/bot": {
    who: "insider",
    summary: "The member's own pilot, and its rounds.",
    answers: { 200: ["What the server holds", HandIn] },
    refusals: [409],
  },
  "GET /api/rooms/{code}/heats/{heat}/bots": {
    who: "host",
    summary: "Who has handed in, and after the close the grounds.",
    answers: { 200: ["The tournament", Tournament] },
    refusals: [409],
  },
  "GET /api/rooms/{code}/heats/{heat}/bots.zip": {
    who: "host",
    summary: "Every member's pilot, as a file each.",
    answers: { 200: ["The archive", v.string(), "application/zip"] },
    refusals: [409],
  },
  "GET /api/rooms/{code}/heats/{heat}/bots.txt": {
    who: "host",
    summary: "Every member's pilot, one after another.",
    answers: { 200: ["The code", v.string(), "text/plain"] },
    refusals: [409],
  },
  "GET /api/rooms/{code}/heats/{heat}/bots/{member}": {
    who: "insider",
    summary: "A member's pilot, and its rounds. For that member or a host.",
    answers: { 200: ["What the server holds", HandIn] },
    refusals: [409],
  },
  "POST /api/rooms/{code}/heats/{heat}/bots/{member}": {
    who: "host",
    summary: "Send rounds of that pilot to be replayed. The first of each stands.",
    body: RoundsRun,
    answers: { 204: ["Replayed and stored"] },
    refusals: [409],
  },
  "GET /api/me/bot-heats": {
    who: "anyone",
    summary: "The open bot heats of the player's rooms, each with what they have handed in.",
    answers: { 200: ["The heats", OpenBotHeats] },
  },
} satisfies Record<string, Endpoint>;
