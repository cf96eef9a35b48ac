// Where a request came from. Forwarding headers count only with TRUST_PROXY, and then only their
// last value: the proxy wrote that one, and the client could have forged the rest.

import { Problem } from "../../../protocol/problem.ts";
import type { Context } from "../context.ts";

type Arrival = Pick<Context, "req" | "url" | "state">;

function forwarded({ req, state }: Arrival, part: "for" | "proto" | "host"): string | undefined {
  if (!state.site.config.trustProxy) return undefined;
  return req.headers.get(`x-forwarded-${part}`)?.split(",").at(-1)?.trim() || undefined;
}

/** An IPv6 customer has a whole /64, so that counts as one address. */
export function addressOf(ctx: Context): string {
  const address = (forwarded(ctx, "for") ?? (ctx.info.remoteAddr as Deno.NetAddr).hostname ?? "")
    .slice(0, 60);
  const ipv4 = address.match(/\d+\.\d+\.\d+\.\d+/);
  if (ipv4) return ipv4[0];
  const [head, tail = []] = address.toLowerCase().split("::").map((half) => half.split(":"));
  const zeros = Array(Math.max(8 - head.length - tail.length, 0)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** Whether a request says that it has passed a proxy, which may or may not be trusted. */
export function isForwarded({ req: { headers } }: Arrival): boolean {
  return ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded"]
    .some((name) => headers.has(name));
}

/**
 * Whether a request came by https. One that bypasses the proxy on plain http did not, and must be
 * given a cookie that its browser can keep.
 */
export function isHttps(ctx: Arrival): boolean {
  const { publicUrl, onDeploy } = ctx.state.site.config;
  const cameByPublicUrl = publicUrl && (publicUrl.host === ctx.url.host || isForwarded(ctx));
  const scheme = cameByPublicUrl ? publicUrl.protocol : forwarded(ctx, "proto") ?? ctx.url.protocol;
  return onDeploy || scheme.startsWith("https");
}

function hostOf(ctx: Arrival): string {
  return forwarded(ctx, "host") ?? ctx.url.host;
}

export function originOf(ctx: Arrival): string {
  return ctx.state.site.config.publicUrl?.origin ??
    `${isHttps(ctx) ? "https" : "http"}://${hostOf(ctx)}`;
}

/** Browsers send Sec-Fetch-Site over https and Origin everywhere. Other clients send neither. */
export function refuseCrossSite(ctx: Context): void {
  const site = ctx.req.headers.get("sec-fetch-site");
  const origin = ctx.req.headers.get("origin");
  const ours = site
    ? site === "same-origin" || site === "none"
    : origin === null || origin === originOf(ctx) || URL.parse(origin)?.host === hostOf(ctx);
  if (!ours) {
    throw new Problem("cross-site", "Another site cannot write here. Use this one's pages.");
  }
}
