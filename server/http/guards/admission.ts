// Charges each request for what it costs, before that work is done.

import { apiPath } from "../../../protocol/paths.ts";
import type { PageRange } from "../../boards/standings.ts";
import type { Caller, Sender } from "../../identity/actor.ts";
import type { Context } from "../context.ts";
import { throwIfStandIn } from "../messages/errors.ts";
import { deviceAsking, tokenOf, welcome } from "./cookie.ts";
import type { Kind } from "./limiter.ts";
import { addressOf, refuseCrossSite } from "./sender.ts";

/** Paths whose responses are cached or small, unlike a page. */
const CHEAP = /^\/(api\/|poster\/|healthz$|games\.css$)/;
const TICKETS = apiPath("POST /api/tickets", {});
/** Finding a page's place and rank costs about as much as this many rows. */
const ROWS_FOR_PLACE = 10;

/** Throws a `Problem` if a request must not reach its route. */
export function admit(ctx: Context): void {
  throwIfStandIn(ctx.req);
  const { pathname } = ctx.url;
  if (["GET", "OPTIONS"].includes(ctx.req.method)) {
    return chargeAddress(ctx, CHEAP.test(pathname) ? "addressReads" : "addressPages");
  }
  refuseCrossSite(ctx);
  // The player pays first, as in `chargeBoth`.
  chargePlayer(ctx, "playerWrites");
  chargeAddress(ctx, pathname === TICKETS ? "addressTickets" : "addressWrites");
}

export function chargeAddress(ctx: Context, kind: Kind, cost?: number): void {
  const { config, limiter } = ctx.state.site;
  if (config.rateLimit) limiter.spend(kind, addressOf(ctx), cost);
}

function chargePlayer(ctx: Context, kind: Kind, cost?: number): void {
  const { config, limiter } = ctx.state.site;
  const token = tokenOf(ctx);
  if (config.rateLimit && token) limiter.spend(kind, token, cost);
}

/** The player pays first, so that one who floods does not use up their neighbours' allowance. */
export function chargeBoth(ctx: Context, what: "Guesses" | "Streams" | "Reports" | "Levels"): void {
  chargePlayer(ctx, `player${what}`);
  chargeAddress(ctx, `address${what}`);
}

/** Returns a function that charges for a board's page that has to be read from the database. */
export function rowsPayer(ctx: Context): (range: PageRange) => void {
  return ({ limit, around }) => {
    // Each member of a class has a different page around them, so the player pays for that one.
    if (around) chargePlayer(ctx, "playerRows", ROWS_FOR_PLACE + limit);
    else chargeAddress(ctx, "addressRows", ROWS_FOR_PLACE + limit);
  };
}

/** The device that is asking, which pays for what it stores. */
export function senderOf(ctx: Context): Sender {
  const pay = (bytes: number) => {
    chargePlayer(ctx, "playerBytes", bytes);
    try {
      chargeAddress(ctx, "addressBytes", bytes);
    } catch (error) {
      chargePlayer(ctx, "playerBytes", -bytes);
      throw error;
    }
  };
  return { deviceId: deviceAsking(ctx), pay };
}

/** Who a write is for. A newcomer gets a cookie. */
export async function callerOf(ctx: Context): Promise<Caller> {
  return { ...senderOf(ctx), playerId: await welcome(ctx) };
}
