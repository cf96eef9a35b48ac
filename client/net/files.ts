// Requests for what is no part of the API: a page or a script.

import type { Device } from "../device.ts";
import { POLL_TIMEOUT_MS } from "./retry.ts";

/** Returns nothing unless it came whole. */
export function fetchText(
  device: Device,
  path: string,
  cache: RequestCache = "no-cache",
): Promise<string | undefined> {
  return device.fetch(path, { cache }).then((response) => response.ok ? response.text() : undefined)
    .catch(() => undefined);
}

/** Whether the server gives a verdict on a page, which may be a redirect or a refusal. */
export function isReachable(device: Device, path: string): Promise<boolean> {
  const signal = AbortSignal.timeout(POLL_TIMEOUT_MS);
  return device.fetch(path, { method: "HEAD", redirect: "manual", signal }).then(
    ({ status }) => status < 429,
    () => false,
  );
}
