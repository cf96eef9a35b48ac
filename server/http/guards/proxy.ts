// Notices a proxy that the settings do not allow for. Anyone can send these headers, so they only
// ever decide what advice their own sender is shown.

import type { Context } from "../context.ts";
import { NO_SUB_PATH } from "../process/config.ts";
import { isForwarded, originOf } from "./sender.ts";

/** The origin in the browser's address bar, if the request's headers show it. */
function apparentOrigin({ req: { headers }, url }: Context): string | undefined {
  const from = URL.parse(headers.get("referer") ?? "");
  if (from && headers.get("sec-fetch-site") === "same-origin") return from.origin;
  const [scheme, host] = ["proto", "host"]
    .map((part) => headers.get(`x-forwarded-${part}`)?.split(",")[0].trim());
  return URL.parse(`${scheme ?? (host && "http")}://${host ?? url.host}`)?.origin
    .replace(/^null$/, "") || undefined;
}

/** Whether links would give an address that only the proxy uses. */
export function isMisaddressed(ctx: Context): boolean {
  const own = URL.parse(originOf(ctx))?.origin;
  return !ctx.state.site.config.publicUrl && (apparentOrigin(ctx) ?? own) !== own;
}

/** Signs of a misconfigured proxy in this request, each with its fix. */
export function proxyFaults(ctx: Context): string[] {
  const { trustProxy, publicUrl, onDeploy } = ctx.state.site.config;
  if (onDeploy) return [];
  const { headers } = ctx.req;
  const isProxied = isForwarded(ctx) || isMisaddressed(ctx) ||
    (apparentOrigin(ctx) === publicUrl?.origin && !!publicUrl && publicUrl.host !== ctx.url.host);
  return [
    isMisaddressed(ctx) &&
    `Links and QR codes give ${originOf(ctx)}. Set PUBLIC_URL to the address in your browser.`,
    isProxied && !trustProxy &&
    "A proxy stands in front, so all players share one address’s limits. Have it send " +
      "X-Forwarded-For, and set TRUST_PROXY=on.",
    trustProxy && !headers.has("x-forwarded-for") &&
    "TRUST_PROXY is on, and this request had no X-Forwarded-For. Have the proxy send it, and let " +
      "no request past the proxy.",
    /[^/]/.test(headers.get("x-forwarded-prefix") ?? "") && NO_SUB_PATH,
  ].filter((fault) => fault !== false);
}
