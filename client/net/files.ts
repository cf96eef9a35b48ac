// Requests for what is no part of the API: a page or a script.

import type { Platform } from "../platform.ts";
import { POLL_TIMEOUT_MS } from "./retry.ts";

/** Returns the body, or undefined if the request fails or is cut short. */
export function fetchText(
  platform: Platform,
  path: string,
  cache: RequestCache = "no-cache",
): Promise<string | undefined> {
  return platform.fetch(path, { cache }).then((response) =>
    response.ok ? response.text() : undefined
  )
    .catch(() => undefined);
}

/** Whether the server gives a verdict on a page, which may be a redirect or a refusal. */
export function isReachable(platform: Platform, path: string): Promise<boolean> {
  const signal = AbortSignal.timeout(POLL_TIMEOUT_MS);
  return platform.fetch(path, { method: "HEAD", redirect: "manual", signal }).then(
    ({ status }) => status < 429,
    () => false,
  );
}
