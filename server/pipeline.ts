// What every request passes through on either host, static files included.

import { Problem } from "../protocol/problem.ts";
import { problemOf, problemResponse } from "./errors.ts";
import type { Site } from "./site.ts";

export type Host = (req: Request, info: Deno.ServeHandlerInfo) => Response | Promise<Response>;

const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";
/** No upgrade-insecure-requests, which would break plain http on a LAN. */
const PAGE_POLICY = `${DATA_POLICY}; base-uri 'none'; form-action 'self'; ` +
  "style-src 'self'; img-src 'self'; connect-src 'self'; script-src 'self'";

export function door(site: Site, host: Host): Host {
  // Nearly every request has the origin of the one before, which need not be checked again.
  let soundOrigin: string | undefined;
  return async (req, info) => {
    const startedAt = performance.now();
    const [, origin, path = ""] = req.url.match(/^(\w+:\/\/[^/]*)([^?]*)/) ?? [];
    let response: Response;
    try {
      if (!origin || origin !== soundOrigin || path.includes("%")) refuseMalformed(req.url, path);
      soundOrigin = origin;
      response = await host(req, info);
    } catch (error) {
      const problem = problemOf(error);
      site.log.explain(req, problem);
      response = problemResponse(problem);
    }
    secure(response.headers);
    site.log.request(req, path, response.status, performance.now() - startedAt);
    return response;
  };
}

/** Routers throw on these. */
function refuseMalformed(url: string, path: string): void {
  try {
    decodeURIComponent(path);
    if (URL.canParse(url)) return;
  } catch { /* Refused below. */ }
  throw new Problem("malformed", "The address is malformed. Check its host and its % escapes.");
}

function secure(headers: Headers): void {
  headers.set("x-content-type-options", "nosniff");
  if (!headers.has("cache-control")) headers.set("cache-control", "no-store");
  if (!headers.get("content-type")?.startsWith("text/html")) {
    return headers.set("content-security-policy", DATA_POLICY);
  }
  // Fresh boots islands from an inline script, and names its nonce in a policy of its own.
  const nonce = headers.get("content-security-policy")?.match(/ 'nonce-[^']+'/)?.[0] ?? "";
  headers.set("content-security-policy", PAGE_POLICY + nonce);
  headers.set("x-frame-options", "DENY");
  headers.set("referrer-policy", "same-origin");
  headers.set("permissions-policy", "camera=(), microphone=(), geolocation=()");
}
