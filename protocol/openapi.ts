// The OpenAPI document. Requests are described by the very schemas that validate them; the
// schemas of responses are held to the types that the leaderboard returns.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import config from "../deno.json" with { type: "json" };
import * as answers from "./responses.ts";
import * as requests from "./requests.ts";

const REFUSALS: Record<number, string> = {
  400: "A malformed body, field, parameter, cursor or ticket",
  403: "A write from another site, or from a banned player",
  404: "No such thing",
  409: "The ticket was spent on another run, or the run is a copy of another player's",
  410: "The ticket is over 24 hours old, or its rules are",
  413: "A body over 128 KiB",
  415: "Not JSON",
  422: "A wrong score, a crash, a run sent too soon, or a refused name",
  429: "Too many requests; see Retry-After",
  503: "The database is unavailable; see Retry-After",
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
}

const OPERATIONS: Record<string, Record<string, Operation>> = {
  "/api/tickets": {
    post: {
      summary: "Get a ticket for one ranked round. Sets the player cookie.",
      body: requests.TicketRequest,
      answers: { 201: ["A ticket", answers.TicketAnswer] },
    },
  },
  "/api/scores": {
    post: {
      summary: "Submit a run, with the cookie that its ticket came with.",
      body: requests.ScoreRequest,
      answers: {
        201: ["Replayed and stored", answers.ReceiptAnswer],
        200: ["Stored by an earlier request", answers.ReceiptAnswer],
      },
      refusals: [409, 410, 422],
    },
  },
  "/api/leaderboard/{game}": {
    get: {
      summary: "Read a page of a board.",
      path: { game: requests.GameId },
      query: requests.BoardQuery.entries,
      answers: { 200: ["A page", answers.PageAnswer], 304: ["The same as If-None-Match"] },
      refusals: [400, 404],
    },
  },
  "/api/runs/{run}": {
    get: {
      summary: "Read a run, with all that it takes to replay it.",
      path: { run: v.string() },
      answers: { 200: ["A run", answers.RunAnswer] },
      refusals: [404],
    },
  },
  "/api/me": {
    get: {
      summary: "Read everything stored about this player.",
      answers: { 200: ["The player", answers.PlayerAnswer] },
    },
    patch: {
      summary: "Rename this player.",
      body: requests.RenameRequest,
      answers: { 200: ["The name as stored", requests.RenameRequest] },
      refusals: [422],
    },
    delete: {
      summary: "Erase this player and all their runs.",
      answers: { 204: ["Erased"] },
      refusals: [403],
    },
  },
  "/healthz": {
    get: { summary: "Check that the database answers.", answers: { 200: ["It does"] } },
  },
};

export function openApiDocument(): object {
  return {
    openapi: "3.1.0",
    info: { title: "Slow Burn", version: config.version, license: { name: "MIT" } },
    paths: mapValues(OPERATIONS, (methods) => mapValues(methods, describe)),
    security: [{}, { player: [] }],
    components: {
      schemas: { Problem: jsonSchema(answers.ProblemAnswer) },
      securitySchemes: { player: { type: "apiKey", in: "cookie", name: "player" } },
    },
  };
}

function describe({ summary, path, query, body, answers, refusals = [] }: Operation): object {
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
    ignoreActions: ["check"],
    // Written out in place: a reference would be read from the root of the whole document.
    overrideSchema: ({ valibotSchema }) =>
      v.isOfType("lazy", valibotSchema)
        ? jsonSchema((valibotSchema as v.LazySchema<v.GenericSchema>).getter(undefined))
        : undefined,
  });
  return rest;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
