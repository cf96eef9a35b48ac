import { Problem } from "../../../protocol/problem.ts";
import {
  type Admin,
  asAdmin,
  closeSession,
  grantSession,
  isSession,
  openSession,
  pageIsShut,
  SESSION_HOURS,
  WAY_IN,
} from "../../admin/access.ts";
import { isSameSecret } from "../../store/digest.ts";
import type { Context } from "../context.ts";
import { cookieOf, setCookie } from "../guards/cookie.ts";
import { addressOf } from "../guards/sender.ts";

export async function isAdmin(ctx: Context): Promise<boolean> {
  const token = cookieOf(ctx, "admin");
  return !!token && await isSession(ctx.state.site.arcade.store, token);
}

/** Returns the admin as an actor. Throws unless the request has a session. */
export async function adminOf(ctx: Context): Promise<Admin> {
  if (!await isAdmin(ctx)) throw pageIsShut();
  return asAdmin(cookieOf(ctx, "admin")!);
}

export async function admitAdmin(ctx: Context, link: string): Promise<void> {
  const token = await openSession(ctx.state.site.arcade.store, link);
  if (token) return setCookie(ctx, "admin", token, SESSION_HOURS * 3600);
  if (await isAdmin(ctx)) return;
  throw new Problem("not-admin", `That link is wrong, used or too old. ${WAY_IN}`);
}

/** Signs in by ADMIN_KEY. A try is rate-limited before it is checked, whatever RATE_LIMIT says. */
export async function admitAdminByKey(ctx: Context, typed: string): Promise<void> {
  const { config: { adminKey }, limiter, arcade: { store } } = ctx.state.site;
  limiter.spend("addressKeys", addressOf(ctx));
  if (!adminKey || !isSameSecret(typed.trim().normalize(), adminKey.normalize())) {
    throw new Problem("not-admin", "That is not the key.");
  }
  limiter.spend("addressKeys", addressOf(ctx), -1);
  setCookie(ctx, "admin", await grantSession(store), SESSION_HOURS * 3600);
}

export async function dismissAdmin(ctx: Context): Promise<void> {
  const token = cookieOf(ctx, "admin");
  if (!token) return;
  setCookie(ctx, "admin", "", 0);
  await closeSession(ctx.state.site.arcade.store, token);
}
