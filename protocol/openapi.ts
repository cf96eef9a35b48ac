// The OpenAPI document. It is made from the very schemas that validate requests and that give
// responses their types.

import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import manifest from "../package.json" with { type: "json" };
import * as responses from "./responses.ts";
import { INPUTS_JSON_SCHEMA } from "./fields.ts";
import { type Operation, OPERATIONS } from "./operations.ts";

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
    summary,
    security: needsCookie && [{ player: [] }],
    parameters: [...parameters("path", path), ...parameters("query", query)],
    requestBody: body && { required: body.type !== "optional", content: json(body) },
    responses: {
      ...mapValues(answers, ([description, schema, type]) => (
        { description, content: schema && json(schema, type) }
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
    // Inputs are checked by a loop of our own, which tells the converter nothing.
    overrideSchema: ({ valibotSchema }) =>
      v.isOfType("any", valibotSchema) ? INPUTS_JSON_SCHEMA : undefined,
  });
  return rest;
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}
