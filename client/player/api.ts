// The API as a browser sees it.

import { api } from "../../protocol/paths.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import type {
  RenameRequest,
  ScoreRequest,
  SummaryQuery,
  TicketRequest,
} from "../../protocol/requests.ts";
import type {
  NameResponse,
  ProblemDetails,
  Receipt,
  Summary,
  TicketsResponse,
} from "../../protocol/responses.ts";
import type { Device } from "../device.ts";

/** With neither field, there was no verdict and the request is worth repeating. */
export interface Reply<Value> {
  value?: Value;
  refusal?: ProblemDetails;
}

/** What to say of a reply with no verdict. */
export const UNANSWERED = "The server did not answer. Try again.";

/** Browsers refuse to keep a larger request alive after its page has closed. */
const MAX_KEEPALIVE_LENGTH = 30_000;
/**
 * These may pass with time, as may all refusals from 429 up and all that have a Retry-After. A server
 * that has yet to be upgraded gives old-rules.
 */
const PASSING: ProblemCode[] = ["cut-short", "old-rules"];

export class Api {
  constructor(private device: Device) {}

  tickets(request: TicketRequest): Promise<Reply<TicketsResponse>> {
    return this.call("ticket", "POST", api.tickets, request);
  }

  submit(request: ScoreRequest, signal?: AbortSignal): Promise<Reply<Receipt>> {
    return this.call("runId", "POST", api.scores, request, signal);
  }

  rename(request: RenameRequest): Promise<Reply<NameResponse>> {
    return this.call("name", "PATCH", api.me, request);
  }

  summary(query?: SummaryQuery): Promise<Reply<Summary>> {
    return this.call("playerId", "GET", api.summary(query));
  }

  /** A proxy or a captive portal may answer too, so an answer must have the `expected` field. */
  private async call<Value>(
    expected: keyof Value,
    method: string,
    path: string,
    request?: object,
    signal?: AbortSignal,
  ): Promise<Reply<Value>> {
    const body = request && JSON.stringify(request);
    const headers = { "content-type": "application/json" };
    const keepalive = body !== undefined && body.length < MAX_KEEPALIVE_LENGTH;
    try {
      const init = { method, headers, body, keepalive, ...signal && { signal } };
      const response = await this.device.fetch(path, init);
      const answer = await response.json();
      if (response.ok) return answer[expected] ? { value: answer } : {};
      const isOurs = answer.type === "about:blank" && typeof answer.code === "string";
      const mayPass = response.status >= 429 || response.headers.has("retry-after") ||
        PASSING.includes(answer.code);
      return isOurs && !mayPass ? { refusal: answer } : {};
    } catch {
      return {};
    }
  }
}
