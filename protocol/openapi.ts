// The OpenAPI document. It is made from the very schemas that validate requests and that give
// responses their types.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import manifest from "../package.json" with { type: "json" };
import { ENDPOINTS } from "./endpoints/all.ts";
import type { Endpoint, Who } from "./endpoints/endpoint.ts";
import { INPUTS_JSON_SCHEMA } from "./fields.ts";
import * as responses from "./responses.ts";

const REFUSALS: Record<number, string> = {
  400: "A malformed body, field, parameter, cursor or ticket",
  403: "A write from another site or from a banned player, a locked room, or no right to this",
  404: "No such thing",
  409:
    "The ticket was spent on another run, the run is a copy, the name is taken, or the room is in no state for this",
  410:
    "The ticket is over 24 hours old, its rules are unknown here, or the run was removed or late",
  413: "A body over 128 KiB",
  415: "Not JSON",
  422: "A wrong score, a crash, a run sent too soon, or a refused name",
  429: "Too many requests; see Retry-After",
  503: "The database is unavailable or full. A write may have been stored; repeating it is safe",
};
const BODY_REFUSALS = [400, 403, 413, 415];
const ACCESS: Record<Who, { refusals: number[]; needsCookie?: true; note?: string }> = {
  anyone: { refusals: [] },
  player: { refusals: [400], needsCookie: true },
  owner: { refusals: [], needsCookie: true },
  guest: { refusals: [404] },
  insider: { refusals: [403, 404], needsCookie: true },
  host: { refusals: [403, 404], needsCookie: true, note: "Host only." },
};

export function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const [name, endpoint] of Object.entries(ENDPOINTS)) {
    const [method, path] = name.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, endpoint) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Slow Burn", version: manifest.version, license: { name: "MIT" } },
    paths,
    security: [{}, { player: [] }],
    components: {
      schemas: { Problem: jsonSchema(responses.ProblemDetails) },
      securitySchemes: { player: { type: "apiKey", in: "cookie", name: "player" } },
    },
  };
}

function describe(path: string, endpoint: Endpoint): object {
  const { who, summary, query, body, answers } = endpoint;
  const { needsCookie, note } = ACCESS[who];
  const refusals = [
    body && BODY_REFUSALS,
    query && 400,
    ACCESS[who].refusals,
    endpoint.refusals,
    429,
    503,
  ].flatMap((status) => status ?? []);
  const inPath = Object.fromEntries(
    path.matchAll(/{(\w+)}/g).map(([, name]) => [name, v.string()]),
  );
  const json = (schema: v.GenericSchema, type = "application/json") => ({
    [type]: { schema: jsonSchema(schema) },
  });
  const problem = {
    "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } },
  };
  const parameters = (place: string, entries: v.ObjectEntries = {}) =>
    Object.entries(entries).map(([name, schema]) => (
      { name, in: place, required: place === "path", schema: jsonSchema(schema) }
    ));
  return {
    summary: note ? `${summary} ${note}` : summary,
    security: needsCookie && [{ player: [] }],
    parameters: [
      ...parameters("path", { ...inPath, ...endpoint.path }),
      ...parameters("query", query?.entries),
    ],
    requestBody: body && { required: body.type !== "optional", content: json(body) },
    responses: {
      ...mapValues(answers, ([description, schema, type]) => (
        { description, content: schema && json(schema, type) }
      )),
      ...Object.fromEntries(
        refusals
          .map((status) => [status, { description: REFUSALS[status], content: problem }]),
      ),
    },
  };
}

function jsonSchema(schema: v.GenericSchema): object {
  const { $schema: _, $defs: __, ...rest } = toJsonSchema(schema, {
    target: "draft-2020-12",
    ignoreActions: ["check", "raw_check"],
    // Inputs are checked by a loop of our own, which tells the converter nothing.
    overrideSchema: ({ valibotSchema }) =>
      v.isOfType("any", valibotSchema) ? INPUTS_JSON_SCHEMA : undefined,
  });
  return rest;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
