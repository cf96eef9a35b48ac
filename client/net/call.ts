// The one way to call the API, and the one set of rules for what its answer means.

import type { AnswerOf, EndpointName, RequestOf } from "../../protocol/endpoints/all.ts";
import { apiPath } from "../../protocol/paths.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { ProblemDetails } from "../../protocol/responses.ts";
import type { Platform } from "../platform.ts";

/** With neither a value nor a refusal, there was no verdict and the request is worth repeating. */
export interface Reply<Value> {
  value?: Value;
  refusal?: ProblemDetails;
  /** The server's explanation of a refusal or a temporary failure, worded for a person. */
  reason?: string;
}

export const UNANSWERED = "The server did not answer.";

/** Browsers refuse to keep a larger request alive after its page has closed. */
const MAX_KEEPALIVE_LENGTH = 30_000;
/**
 * Refusals that are worth a retry, like all from 429 up and all that have a Retry-After. A server
 * that has yet to be upgraded gives old-rules.
 */
const PASSING: ProblemCode[] = ["cut-short", "old-rules"];

/** Sends an API request, and never throws. Without a `signal`, it gives up after `TIMEOUT_MS`. */
export async function call<Name extends EndpointName>(
  platform: Pick<Platform, "fetch">,
  name: Name,
  request: RequestOf<Name>,
  signal?: AbortSignal,
): Promise<Reply<AnswerOf<Name>>> {
  const body = JSON.stringify((request as { body?: object }).body);
  const init = {
    method: name.split(" ")[0],
    headers: { "content-type": "application/json" },
    body,
    keepalive: body?.length < MAX_KEEPALIVE_LENGTH,
    ...signal && { signal },
  };
  return await platform.fetch(apiPath(name, request), init).then(replyIn<AnswerOf<Name>>).catch(
    () => ({}),
  );
}

export async function replyIn<Value>(response: Response): Promise<Reply<Value>> {
  const { ok, status, headers } = response;
  const answer = status === 204 || await response.json();
  // A proxy or a captive portal may respond too. All the arcade's own responses have this header.
  if (!headers.has("content-security-policy")) return {};
  if (ok) return { value: answer };
  if (answer.type !== "about:blank") return {};
  const mayPass = status >= 429 || headers.has("retry-after") || PASSING.includes(answer.code);
  return { refusal: mayPass ? undefined : answer, reason: answer.advice ?? answer.detail };
}
