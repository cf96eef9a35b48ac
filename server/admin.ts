import { isSession, openSession, SESSION_HOURS } from "../admin/access.ts";
import { logDeed } from "../admin/actions.ts";
import { Problem } from "../protocol/problem.ts";
import type { Context } from "./context.ts";
import { cookieOf, setCookie } from "./cookie.ts";

const WAY_IN = "Run “admin link” where the server runs, and open the link that it prints.";

export async function isAdmin(ctx: Context): Promise<boolean> {
  const token = cookieOf(ctx, "admin");
  return !!token && await isSession(ctx.state.site.arcade, token);
}

export async function refuseUnlessAdmin(ctx: Context): Promise<void> {
  if (!await isAdmin(ctx)) throw new Problem("not-admin", `This page is shut. ${WAY_IN}`);
}

export async function admitAdmin(ctx: Context, link: string): Promise<void> {
  const { arcade } = ctx.state.site;
  const token = await openSession(arcade, link);
  if (token) {
    setCookie(ctx, "admin", token, SESSION_HOURS * 3600);
    await logDeed(arcade, { action: "open", subject: "", by: "page" });
  } else if (!await isAdmin(ctx)) {
    throw new Problem("not-admin", `That link is wrong, used or too old. ${WAY_IN}`);
  }
}
