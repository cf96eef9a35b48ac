import { SANDBOX_PATH } from "../../../protocol/paths.ts";
import type { Context } from "../context.ts";
import { SANDBOX_POLICY } from "../guards/sandbox.ts";
import { isHttps } from "../guards/sender.ts";

const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";
/** The service worker runs under the policy that its own script came with. */
const SCRIPT_POLICY = `${DATA_POLICY}; connect-src 'self'`;
/** Leaves out upgrade-insecure-requests, which would break plain http on a LAN. */
const PAGE_POLICY = `${DATA_POLICY}; base-uri 'none'; form-action 'self'; frame-src 'self'; ` +
  "style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; script-src 'self'";

/** Paths that any site may read by CORS, though only without cookies. */
const PUBLIC = /^\/api\/(leaderboard\/|runs\/|openapi\.json$)/;

/** Browsers and chat programs ask for these files by name, so their addresses hold no hash. */
export const UNHASHED = /^\/([\w-]+\.(png|ico|webmanifest)|sw\.js)$/;

/** Adds the headers that depend on the route and on what it did. */
export function withRouteHeaders(ctx: Context, response: Response): Response {
  const { headers } = response;
  for (const cookie of Object.values(ctx.state.cookies ?? {})) headers.append("set-cookie", cookie);
  if (isHttps(ctx)) headers.set("strict-transport-security", "max-age=31536000");
  if (PUBLIC.test(ctx.url.pathname)) {
    headers.set("access-control-allow-origin", "*");
    headers.set("access-control-expose-headers", "etag, retry-after");
  }
  return response;
}

/** Adds the headers that every response has, static files included. */
export function secure(headers: Headers, path: string): void {
  const type = headers.get("content-type");
  const isPage = type?.startsWith("text/html");
  headers.set("x-content-type-options", "nosniff");
  // A page with no-store would be thrown away on leaving it, and Back would lose a result.
  if (!headers.has("cache-control")) {
    headers.set("cache-control", isPage ? "private, no-cache" : "no-store");
  }
  if (path === SANDBOX_PATH) return headers.set("content-security-policy", SANDBOX_POLICY);
  if (!isPage) {
    return headers.set(
      "content-security-policy",
      type?.includes("script") ? SCRIPT_POLICY : DATA_POLICY,
    );
  }
  // Back takes a page from the cache unchecked, but not once the cookie has changed.
  headers.append("vary", "cookie");
  // Fresh boots islands from an inline script, and names its nonce in a policy of its own.
  const nonce = headers.get("content-security-policy")?.match(/ 'nonce-[^']+'/)?.[0] ?? "";
  headers.set("content-security-policy", PAGE_POLICY + nonce);
  headers.set("x-frame-options", "DENY");
  headers.set("referrer-policy", "same-origin");
  headers.set("permissions-policy", "camera=(), microphone=(), geolocation=()");
}
