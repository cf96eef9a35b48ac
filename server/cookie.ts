import { newToken, playerIdOf } from "../leaderboard/players.ts";
import { isHttps } from "./sender.ts";
import type { Context } from "./context.ts";

/** The longest that browsers allow. Each visit renews it. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export function tokenOf({ req }: Context): string | undefined {
  return req.headers.get("cookie")?.match(/(?:^|;)\s*player=([0-9a-f]{48})\s*(?:;|$)/)?.[1];
}

/** The player's id, if the request has a cookie. */
export async function playerOf(ctx: Context): Promise<string | undefined> {
  const token = tokenOf(ctx);
  return token && await playerIdOf(token);
}

/** The player's id. A newcomer gets a cookie, and nothing is stored until they send a score. */
export function welcome(ctx: Context): Promise<string> {
  const token = tokenOf(ctx) ?? newToken();
  setCookie(ctx, token, LIFE_SECONDS);
  return playerIdOf(token);
}

export function forget(ctx: Context): void {
  setCookie(ctx, "", 0);
}

function setCookie(ctx: Context, token: string, seconds: number): void {
  ctx.state.cookie = `player=${token}; Path=/; Max-Age=${seconds}; HttpOnly; SameSite=Lax` +
    (isHttps(ctx) ? "; Secure" : "");
}

/** Welcomes a player, and says whether they came without a cookie. */
export async function visitorOf(ctx: Context): Promise<{ playerId: string; newcomer: boolean }> {
  return { newcomer: !tokenOf(ctx), playerId: await welcome(ctx) };
}
