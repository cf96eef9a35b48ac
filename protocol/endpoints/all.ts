// Every request that the API takes. The routes' parsing, the browser's calls, the OpenAPI document
// and the tests' lists all come from these entries. Browsers import only the types, so that no page
// ships a schema.

import { LIVE_ENDPOINTS } from "./live.ts";
import type * as v from "valibot";
import { LEVEL_ENDPOINTS } from "./levels.ts";
import { PLAYER_ENDPOINTS } from "./players.ts";
import { ROOM_ENDPOINTS } from "./rooms.ts";
import { RUN_ENDPOINTS } from "./runs.ts";
import { TEACHING_ENDPOINTS } from "./teaching.ts";
import { TOURNAMENT_ENDPOINTS } from "./tournaments.ts";

export const ENDPOINTS = {
  ...RUN_ENDPOINTS,
  ...LEVEL_ENDPOINTS,
  ...PLAYER_ENDPOINTS,
  ...ROOM_ENDPOINTS,
  ...LIVE_ENDPOINTS,
  ...TOURNAMENT_ENDPOINTS,
  ...TEACHING_ENDPOINTS,
};

export type Endpoints = typeof ENDPOINTS;

/** A method and a path, such as "PATCH /api/rooms/{code}". */
export type EndpointName = keyof Endpoints;

/** The names between braces in a path. */
export type ParamOf<Path> = Path extends `${string}{${infer Param}}${infer Rest}`
  ? Param | ParamOf<Rest>
  : never;

type InputOf<Name extends EndpointName, Part extends "query" | "body"> = Endpoints[Name] extends
  Record<Part, infer Schema extends v.GenericSchema> ? Record<Part, v.InferInput<Schema>>
  : unknown;

/** What fills in an endpoint's address. */
export type AddressOf<Name extends EndpointName> =
  & Record<ParamOf<Name>, string | number>
  & Partial<InputOf<Name, "query">>;

export type RequestOf<Name extends EndpointName> = AddressOf<Name> & InputOf<Name, "body">;

type BodyIn<Answer> = Answer extends [string, infer Schema extends v.GenericSchema, ...string[]]
  ? v.InferOutput<Schema>
  : never;

/** The body that an endpoint returns, or `Empty` if it has none. */
export type AnswerOf<Name extends EndpointName, Empty = true> = Endpoints[Name] extends
  { answers: infer Answers }
  ? Answers extends { 204: unknown } ? Empty : BodyIn<Answers[keyof Answers]>
  : never;
