// Makes a route of an endpoint's declaration: it checks who is asking, parses the query and the body,
// and gives the answer its status.

import type * as v from "valibot";
import {
  type AnswerOf,
  type EndpointName,
  ENDPOINTS,
  type Endpoints,
  type ParamOf,
} from "../../protocol/endpoints/all.ts";
import type { Endpoint, Who } from "../../protocol/endpoints/endpoint.ts";
import { parse } from "../../protocol/fields.ts";
import type { Arcade } from "../boards/arcade.ts";
import type { Caller } from "../identity/actor.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Store } from "../store/store.ts";
import type { Context, Handlers } from "./context.ts";
import { hostVisit, insiderVisit, roomAsked, type Visit } from "./features/rooms.ts";
import { callerOf } from "./guards/admission.ts";
import { only } from "./handlers.ts";
import { readJson } from "./messages/body.ts";
import { needCookie } from "./messages/forms.ts";

const CHECKS = {
  anyone: () => {},
  player: (ctx) => needCookie(ctx, "this request"),
  // Only the transaction can tell who owns a ticket or a level.
  owner: () => {},
  guest: (ctx) => roomAsked(ctx),
  insider: insiderVisit,
  host: hostVisit,
} satisfies Record<Who, (ctx: Context) => Promise<Visit> | void>;

type Parsed<Name extends EndpointName, Part extends "query" | "body"> = Endpoints[Name] extends
  Record<Part, infer Schema extends v.GenericSchema> ? Record<Part, v.InferOutput<Schema>>
  : unknown;

/** What the check of who is asking adds: a room's `Visit`, and for a write its caller. */
type Checked<Name extends EndpointName> = Endpoints[Name]["who"] extends "anyone" | "owner"
  ? unknown
  :
    & (Endpoints[Name]["who"] extends "player" ? unknown : Visit)
    & (Name extends `GET ${string}` ? unknown : { caller: Caller });

export type Asked<Name extends EndpointName> =
  & {
    ctx: Context;
    arcade: Arcade;
    rooms: Rooms;
    store: Store;
    params: Record<ParamOf<Name>, string>;
  }
  & Parsed<Name, "query">
  & Parsed<Name, "body">
  & Checked<Name>;

/** Where an endpoint has both 200 and 201, `created` chooses. A `Response` is sent as it is. */
type Returned<Name extends EndpointName> =
  | Response
  | (Endpoints[Name]["answers"] extends Record<200 | 201, unknown>
    ? { answer: AnswerOf<Name>; created: boolean }
    : AnswerOf<Name, void>);

type PathOf<Name> = Name extends `${string} ${infer Path}` ? Path : never;

type MethodAt<Path extends string, Name = EndpointName> = Name extends `${infer Method} ${Path}`
  ? Method
  : never;

type Answer<Name extends EndpointName> = (
  asked: Asked<Name>,
) => Returned<Name> | Promise<Returned<Name>>;

type Answers<Path extends string> = {
  [Method in MethodAt<Path>]: Answer<Extract<EndpointName, `${Method} ${Path}`>>;
};

/** Makes a route's handlers from a function for each method that is declared at `path`. */
export function endpoints<Path extends PathOf<EndpointName>>(
  path: Path,
  answers: Answers<Path>,
): Handlers {
  const handlers = Object.entries<(asked: object) => unknown>(Object(answers)).map(
    ([method, answer]) => {
      const endpoint: Endpoint = ENDPOINTS[`${method} ${path}` as EndpointName];
      return [
        method,
        async (ctx: Context) => respond(endpoint, await answer(await read(ctx, endpoint))),
      ];
    },
  );
  return only(Object.fromEntries(handlers));
}

/** Checks who is asking, and then parses the request, so that a stranger's body is never read. */
async function read(ctx: Context, { who, query, body }: Endpoint): Promise<object> {
  const { arcade, rooms } = ctx.state.site;
  const hasCaller = who !== "anyone" && who !== "owner" && ctx.req.method !== "GET";
  return {
    ...await CHECKS[who](ctx) ?? {},
    ctx,
    arcade,
    rooms,
    store: arcade.store,
    params: ctx.params,
    query: query && parse(query, Object.fromEntries(ctx.url.searchParams)),
    body: body && await readJson(ctx.req, body),
    caller: hasCaller && await callerOf(ctx),
  };
}

function respond({ answers }: Endpoint, returned: unknown): Response {
  if (returned instanceof Response) return returned;
  if (answers[204]) return new Response(null, { status: 204 });
  if (!answers[200] || !answers[201]) {
    return Response.json(returned, { status: answers[201] ? 201 : 200 });
  }
  const { answer, created } = returned as { answer: unknown; created: boolean };
  return Response.json(answer, { status: created ? 201 : 200 });
}
