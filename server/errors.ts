import { STATUS_CODES } from "node:http";
import { Problem } from "../protocol/problem.ts";

/** Whatever was thrown, as something that may be shown. Hosts throw errors with a `status`. */
export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = (error as { status?: unknown } | null)?.status;
  if (status === 404) return new Problem("not-found", "Nothing is at this address. Check it.");
  if (status === 405) return new Problem("method", "This address does not take that method.");
  return new Problem("internal", "Something broke on the server. Try again later.", {}, error);
}

/** RFC 9457. */
export function problemResponse({ status, code, message, headers }: Problem): Response {
  return Response.json(
    { type: "about:blank", title: STATUS_CODES[status], status, code, detail: message },
    { status, headers: { "content-type": "application/problem+json", ...headers } },
  );
}

/** For the parts of a page that it can do without while the database is down. */
export function unlessDown<Value>(read: Promise<Value>): Promise<Value | undefined> {
  return read.catch((error) => {
    if (problemOf(error).code !== "unavailable") throw error;
    return undefined;
  });
}
