// What every request passes through on either adapter, static files included.

import { Problem } from "../../protocol/problem.ts";
import { METHODS, ofUnknownMethod, upgrades } from "./context.ts";
import { compress } from "./messages/compress.ts";
import { standIn } from "./messages/errors.ts";
import { secure, UNHASHED } from "./messages/headers.ts";
import type { Site } from "./process/site.ts";

export type Adapter = (req: Request, info: Deno.ServeHandlerInfo) => Response | Promise<Response>;

export function pipeline(site: Site, adapter: Adapter): Adapter {
  // Nearly every request has the origin of the one before, which need not be checked again.
  let soundOrigin: string | undefined;

  const refusalOf = (url: string, origin: string | undefined, path: string) => {
    if (site.stopping) {
      const detail = "The server is restarting. Try again in a few seconds.";
      return new Problem("unavailable", detail, { "retry-after": "3" });
    }
    if (origin && origin === soundOrigin && !path.includes("%")) return undefined;
    if (!isRoutable(url, path)) {
      return new Problem(
        "malformed",
        "The address is malformed. Check its host and its % escapes.",
      );
    }
    soundOrigin = origin;
  };

  return async (req, info) => {
    const startedAt = performance.now();
    const [, origin, path = ""] = req.url.match(/^(\w+:\/\/[^/]*)([^?]*)/) ?? [];
    const refusal = refusalOf(req.url, origin, path);
    const routed = refusal ? standIn(path, refusal) : withRoutableMethod(req);
    const response = await compress(req, await adapter(routed, info));
    const serveSocket = upgrades.get(req);
    if (serveSocket) {
      const upgrade = Deno.upgradeWebSocket(req);
      serveSocket(upgrade.socket);
      return upgrade.response;
    }
    if (response.ok && UNHASHED.test(path)) {
      response.headers.set("cache-control", "public, max-age=86400");
    }
    secure(response.headers, path);
    site.log.request(req.method, routed, path, response.status, performance.now() - startedAt);
    return response;
  };
}

/**
 * Routes HEAD as GET, of which Deno drops the body and keeps the length. A method that routers do
 * not know is routed as PUT and marked, so that the route says what it allows.
 */
function withRoutableMethod(req: Request): Request {
  if (METHODS.some((method) => method === req.method)) return req;
  const { url, headers } = req;
  if (req.method === "HEAD") return new Request(url, { headers });
  const routable = new Request(url, { method: "PUT", headers });
  ofUnknownMethod.add(routable);
  return routable;
}

/** A router throws on a bad host or a bad escape, so those are refused before it sees them. */
function isRoutable(url: string, path: string): boolean {
  try {
    decodeURIComponent(path);
    return URL.canParse(url);
  } catch {
    return false;
  }
}
