// Whatever goes wrong, wherever, becomes a response here. Both adapters hand what was thrown to
// routes/_error.tsx, which calls `answerError`.

import { STATUS_CODES } from "node:http";
import { Problem } from "../../../protocol/problem.ts";
import type { ProblemDetails } from "../../../protocol/responses.ts";
import type { Arcade } from "../../boards/arcade.ts";
import { isDatabaseFault } from "../../store/failures.ts";
import type { Context, PageData } from "../context.ts";
import { withRouteHeaders } from "./headers.ts";
import { tidyPath } from "./tidy.ts";

const FOR_PROGRAMS = /^\/(api(\/|$)|healthz$)/;

const refusedAtEntry = new WeakMap<Request, Problem>();

export function nothingHere(): Problem {
  return new Problem("not-found", "Nothing is at this address. Check it.");
}

/** Whatever was thrown, as something that may be shown. Adapters throw errors with a `status`. */
function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = (error as { status?: unknown } | null)?.status;
  if (status === 404) return nothingHere();
  if (status === 405) return new Problem("method", "This address does not take that method.");
  return new Problem("internal", "Something broke on the server. Try again later.", {}, error);
}

/** Makes a harmless request to route in place of a refused one, so the usual error is sent. */
export function standIn(path: string, problem: Problem): Request {
  const request = new Request(`http://refused.invalid${FOR_PROGRAMS.test(path) ? "/api/" : "/"}`);
  refusedAtEntry.set(request, problem);
  return request;
}

export function throwIfStandIn(request: Request): void {
  const problem = refusedAtEntry.get(request);
  if (problem) throw problem;
}

/** Responds to an error: RFC 9457 JSON for programs, and for people a page or a redirect. */
export function answerError(ctx: Context): Response | PageData<Problem> {
  const problem = problemOf(ctx.error);
  const { status, code, message: detail, advice, headers } = problem;
  const { pathname, search } = ctx.url;
  ctx.state.site.log.explain(ctx.req, problem);
  if (FOR_PROGRAMS.test(pathname)) {
    const title = STATUS_CODES[status] ?? "";
    const body: ProblemDetails = { type: "about:blank", title, status, code, detail, advice };
    const type = { "content-type": "application/problem+json" };
    return withRouteHeaders(ctx, Response.json(body, { status, headers: { ...type, ...headers } }));
  }
  const meant = status === 404 ? tidyPath(pathname) : pathname;
  if (meant === pathname) return { data: problem, status, headers };
  return new Response(null, { status: 302, headers: { location: meant + search } });
}

/** Runs `read`, or returns undefined if the database is down. For parts a page can do without. */
export async function unlessDown<Value>(
  { store }: Arcade,
  read: () => Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await store.unlessStalled(read);
  } catch (error) {
    if (!isDatabaseFault(error)) throw error;
    return undefined;
  }
}
