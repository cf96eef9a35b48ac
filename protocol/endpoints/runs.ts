import { GameIdField } from "../fields.ts";
import { BoardQuery, ReportRequest, ScoreRequest, TicketRequest } from "../requests.ts";
import { BoardPage, PublicRun, Receipt, TicketsResponse } from "../responses.ts";
import type { Endpoint } from "./endpoint.ts";

export const RUN_ENDPOINTS = {
  "POST /api/tickets": {
    who: "anyone",
    summary: "Get a ticket for one ranked round. Sets the player cookie.",
    body: TicketRequest,
    answers: { 201: ["A ticket", TicketsResponse] },
    refusals: [404, 409],
  },
  "POST /api/scores": {
    who: "owner",
    summary: "Submit a run, with the cookie that its ticket came with.",
    body: ScoreRequest,
    answers: {
      201: ["Replayed and stored", Receipt],
      200: ["Stored by an earlier request", Receipt],
    },
    refusals: [409, 410, 422],
  },
  "GET /api/leaderboard/{game}": {
    who: "anyone",
    summary: "Read a page of a board.",
    path: { game: GameIdField },
    query: BoardQuery,
    answers: { 200: ["A page", BoardPage], 304: ["The same as If-None-Match"] },
    refusals: [400, 404],
  },
  "OPTIONS /api/leaderboard/{game}": {
    who: "anyone",
    summary: "The preflight of another site's poll.",
    answers: { 204: ["It may send If-None-Match"] },
  },
  "GET /api/runs/{run}": {
    who: "anyone",
    summary: "Read a run, with all that it takes to replay it.",
    answers: { 200: ["A run", PublicRun] },
    refusals: [403, 404],
  },
  "POST /api/reports": {
    who: "player",
    summary: "Report a run to whoever runs the site.",
    body: ReportRequest,
    answers: { 204: ["Reported, now or before"] },
    refusals: [404],
  },
  "GET /healthz": {
    who: "anyone",
    summary: "Check that the database answers and has room.",
    answers: { 200: ["It does"] },
  },
} satisfies Record<string, Endpoint>;
