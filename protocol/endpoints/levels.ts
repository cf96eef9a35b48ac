import { LevelLink, NewLevel, PublicLevel } from "../levels.ts";
import type { Endpoint } from "./endpoint.ts";

export const LEVEL_ENDPOINTS = {
  "POST /api/levels": {
    who: "anyone",
    summary: "Share a level, with the run that proves it. Sets the player cookie.",
    body: NewLevel,
    answers: { 201: ["Shared", LevelLink], 200: ["Shared by an earlier request", LevelLink] },
    refusals: [403, 410, 422],
  },
  "GET /api/levels/{id}": {
    who: "anyone",
    summary: "Read a shared level.",
    answers: { 200: ["A level", PublicLevel] },
    refusals: [404, 410],
  },
  "DELETE /api/levels/{id}": {
    who: "owner",
    summary: "Withdraw a level of one's own. The runs on it stay.",
    answers: { 204: ["Withdrawn"] },
    refusals: [403, 404],
  },
} satisfies Record<string, Endpoint>;
