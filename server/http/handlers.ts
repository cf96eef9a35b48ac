// A route's handlers, by method.

import { Problem } from "../../protocol/problem.ts";
import type { Summary } from "../../protocol/responses.ts";
import { readSummary, summaryOf } from "../boards/progress.ts";
import { type Context, type Handler, type Handlers, METHODS, ofUnknownMethod } from "./context.ts";
import { playerOf, tokenOf, visitorOf } from "./guards/cookie.ts";
import { unlessDown } from "./messages/errors.ts";

/** Answers every other method with 405. Left to itself, Fresh would say 404. */
export function only<Data = never>(handlers: Handlers<Data>): Handlers<Data> {
  const allow = Object.keys(handlers).join(", ").replace("GET", "GET, HEAD");
  const refuse = (): never => {
    throw new Problem("method", `This address takes ${allow} only.`, { allow });
  };
  const answer = (handler: Handler<Data> = refuse): Handler<Data> => (ctx) =>
    ofUnknownMethod.has(ctx.req) ? refuse() : handler(ctx);
  return Object.fromEntries(METHODS.map((method) => [method, answer(handlers[method])]));
}

/** Like `only`, for a page. It also records the viewer, so the browser can notice a change. */
export function pageHandlers<Data>(handlers: Handlers<Data>): Handlers<Data> {
  const entries = Object.entries(handlers).map(([method, each]) => [method, withViewer(each)]);
  return only(Object.fromEntries(entries));
}

function withViewer<Data>(handler: Handler<Data>): Handler<Data> {
  return async (ctx) => {
    const { now } = ctx.state.site.arcade;
    const [answer, viewer] = await Promise.all([handler(ctx), viewerOf(ctx)]);
    // A newcomer is the viewer only if the page has given them a cookie.
    const isWelcomed = !viewer && !tokenOf(ctx) && ctx.state.identity;
    ctx.state.viewer = isWelcomed ? summaryOf(await visitorOf(ctx), null, now()) : viewer;
    return answer;
  };
}

function viewerOf(ctx: Context): Promise<Summary | undefined> {
  const { arcade } = ctx.state.site;
  return unlessDown(arcade, async () => {
    const playerId = await playerOf(ctx);
    return playerId ? await readSummary(arcade, { playerId, newcomer: false }) : undefined;
  });
}
