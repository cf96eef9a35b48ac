// The OpenAPI document. It is made from the very schemas that validate requests and that give
// responses their types.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import manifest from "../deno.json" with { type: "json" };
import * as responses from "./responses.ts";
import { GameIdField, INPUTS_JSON_SCHEMA } from "./fields.ts";
import * as requests from "./requests.ts";

const REFUSALS: Record<number, string> = {
  400: "A malformed body, field, parameter, cursor or ticket",
  403: "A write from another site, or from a banned player",
  404: "No such thing",
  409: "The ticket was spent on another run, the run is a copy, or the name is another player's",
  410: "The ticket is over 24 hours old, its rules are unknown here, or the run was removed",
  413: "A body over 128 KiB",
  415: "Not JSON",
  422: "A wrong score, a crash, a run sent too soon, or a refused name",
  429: "Too many requests; see Retry-After",
  503: "The database is unavailable or full. A write may have been stored; repeating it is safe",
};
const BODY_REFUSALS = [400, 403, 413, 415];

interface Operation {
  summary: string;
  path?: v.ObjectEntries;
  query?: v.ObjectEntries;
  body?: v.GenericSchema;
  /** By status: what it means, and its body. */
  answers: Record<number, [string, v.GenericSchema?]>;
  refusals?: number[];
  needsCookie?: true;
}

const OPERATIONS: Record<string, Record<string, Operation>> = {
  "/api/tickets": {
    post: {
      summary: "Get a ticket for one ranked round. Sets the player cookie.",
      body: requests.TicketRequest,
      answers: { 201: ["A ticket", responses.TicketsResponse] },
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
      refusals: [404],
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
  "/healthz": {
    get: {
      summary: "Check that the database answers and has room.",
      answers: { 200: ["It does"] },
    },
  },
};

export function openApiDocument(): object {
  return {
    openapi: "3.1.0",
    info: { title: "Slow Burn", version: manifest.version, license: { name: "MIT" } },
    paths: mapValues(OPERATIONS, (methods) => mapValues(methods, describe)),
    security: [{}, { player: [] }],
    components: {
      schemas: { Problem: jsonSchema(responses.ProblemDetails) },
      securitySchemes: { player: { type: "apiKey", in: "cookie", name: "player" } },
    },
  };
}

function describe(operation: Operation): object {
  const { summary, path, query, body, answers, refusals = [], needsCookie } = operation;
  const json = (schema: v.GenericSchema) => ({
    "application/json": { schema: jsonSchema(schema) },
  });
  const problem = {
    "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } },
  };
  const parameters = (place: string, entries: v.ObjectEntries = {}) =>
    Object.entries(entries).map(([name, schema]) => (
      { name, in: place, required: place === "path", schema: jsonSchema(schema) }
    ));
  return {
    summary,
    security: needsCookie && [{ player: [] }],
    parameters: [...parameters("path", path), ...parameters("query", query)],
    requestBody: body && { required: true, content: json(body) },
    responses: {
      ...mapValues(answers, ([description, schema]) => (
        { description, content: schema && json(schema) }
      )),
      ...Object.fromEntries(
        [...body ? BODY_REFUSALS : [], ...refusals, 429, 503]
          .map((status) => [status, { description: REFUSALS[status], content: problem }]),
      ),
    },
  };
}

function jsonSchema(schema: v.GenericSchema): object {
  const { $schema: _, $defs: __, ...rest } = toJsonSchema(schema, {
    target: "draft-2020-12",
    ignoreActions: ["check", "raw_check"],
    // Inputs are the one field that is checked by a loop of our own.
    overrideSchema: ({ valibotSchema }) =>
      v.isOfType("any", valibotSchema) ? INPUTS_JSON_SCHEMA : undefined,
  });
  return rest;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
