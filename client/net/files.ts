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

/**
 * Fetches a large file, with no time limit since a whole class may share one slow line. It tells
 * `count` of each piece as it comes, and throws if it is cut short.
 */
export async function fetchBytes(
  platform: Platform,
  path: string,
  count: (bytes: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const { ok, status, body } = await platform.fetch(path, { cache: "default", signal: null });
  if (!ok) throw new Error(`${path} was answered with ${status}.`);
  const counted = body!.pipeThrough(
    new TransformStream({
      transform(piece, onward) {
        count(piece.length);
        onward.enqueue(piece);
      },
    }),
  );
  return new Uint8Array(await new Response(counted).arrayBuffer());
}
