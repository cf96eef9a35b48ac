import { deviceIdOf, playerOfDevice } from "../../identity/player.ts";
import { newToken } from "../../store/digest.ts";
import type { Context, Identity } from "../context.ts";
import { unlessDown } from "../messages/errors.ts";
import { isHttps } from "./sender.ts";

/** The longest cookie life that browsers allow. Each visit renews it. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

/** A token that begins with this has a cookie that ends when the browser closes. */
const BRIEF = "5e551011";
/** As many as a cookie of 4 KB holds, with room to spare. */
const MAX_SET_ASIDE = 60;

const LIKELY_MS = 15 * 60_000;

export function cookieOf({ req }: Context, name: "player" | "admin"): string | undefined {
  const cookies = req.headers.get("cookie")?.matchAll(/(?:^|;)\s*(\w+)=([0-9a-f]{48})\s*(?=;|$)/g);
  return cookies?.find((cookie) => cookie[1] === name)?.[2];
}

export function tokenOf(ctx: Context): string | undefined {
  return cookieOf(ctx, "player");
}

/** Reads a cookie's player afresh, so that a cut-off takes effect on every instance at once. */
async function lookUp({ state: { site } }: Context, token: string): Promise<string> {
  const deviceId = deviceIdOf(token);
  const playerId = await playerOfDevice(site.arcade.store, deviceId);
  site.lastPlayers.set(deviceId, { playerId, at: site.arcade.now() });
  return playerId;
}

function identityOf(ctx: Context): Identity {
  if (ctx.state.identity) return ctx.state.identity;
  const sent = tokenOf(ctx);
  const token = sent ?? newToken();
  return ctx.state.identity = {
    token,
    playerId: sent ? lookUp(ctx, sent) : Promise.resolve(deviceIdOf(token)),
  };
}

/** The player's id, if the request has a cookie. */
export async function playerOf(ctx: Context): Promise<string | undefined> {
  return tokenOf(ctx) && await identityOf(ctx).playerId;
}

/** The player's id, maybe cached. For polls of public boards, where a stale id leaks nothing. */
export async function likelyPlayerOf(ctx: Context): Promise<string | undefined> {
  const { arcade, lastPlayers } = ctx.state.site;
  const last = tokenOf(ctx) ? lastPlayers.get(deviceAsking(ctx)) : undefined;
  return last && arcade.now() - last.at < LIKELY_MS ? last.playerId : await playerOf(ctx);
}

/** The player's id. A newcomer gets a cookie, which stores nothing in the database. */
export function welcome(ctx: Context): Promise<string> {
  const { token, playerId } = identityOf(ctx);
  setCookie(ctx, "player", token, isBrief(token) ? undefined : LIFE_SECONDS);
  return playerId;
}

/** `welcome` for issuing tickets, which works in an outage. Runs are checked when they arrive. */
export async function welcomeEvenIfDown(ctx: Context): Promise<string> {
  const { arcade, lastPlayers } = ctx.state.site;
  const playerId = await unlessDown(arcade, () => welcome(ctx));
  if (playerId) return playerId;
  const deviceId = deviceAsking(ctx);
  return lastPlayers.get(deviceId)?.playerId ?? deviceId;
}

export function deviceAsking(ctx: Context): string {
  return deviceIdOf(ctx.state.identity?.token ?? tokenOf(ctx) ?? identityOf(ctx).token);
}

/** Looks the player up again, after a request has changed who they are. */
export function relink(ctx: Context): void {
  const { token } = identityOf(ctx);
  ctx.state.identity = { token, playerId: lookUp(ctx, token) };
}

export function newBriefToken(): string {
  return BRIEF + newToken().slice(BRIEF.length);
}

export function isBrief(token: string): boolean {
  return token.startsWith(BRIEF);
}

/** Makes this browser another device from this response on. */
export function switchToken(ctx: Context, token: string): Promise<string> {
  ctx.state.identity = { token, playerId: lookUp(ctx, token) };
  return welcome(ctx);
}

/** The tokens of those who were at this browser before, and have no other way back. */
export function tokensSetAside({ req }: Context): string[] {
  return req.headers.get("cookie")?.match(/(?:^|;)\s*earlier=([^;]*)/)?.[1].match(/[0-9a-f]{48}/g)
    ?.slice(-MAX_SET_ASIDE) ?? [];
}

export function setAside(ctx: Context, tokens: string[]): void {
  const kept = [...new Set(tokens)].slice(-MAX_SET_ASIDE);
  setCookie(ctx, "earlier", kept.join("."), kept.length > 0 ? LIFE_SECONDS : 0);
}

export function setCookie(
  ctx: Context,
  name: "player" | "admin" | "earlier",
  token: string,
  seconds: number | undefined,
): void {
  const life = seconds === undefined ? "" : `; Max-Age=${seconds}`;
  const cookie = `${name}=${token}; Path=/${life}; HttpOnly; SameSite=Lax` +
    (isHttps(ctx) ? "; Secure" : "");
  ctx.state.cookies = { ...ctx.state.cookies, [name]: cookie };
}

/** Welcomes a player, and says whether they came without a cookie. */
export async function visitorOf(ctx: Context): Promise<{ playerId: string; newcomer: boolean }> {
  return { newcomer: !tokenOf(ctx), playerId: await welcome(ctx) };
}
