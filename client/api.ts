// The API as a browser sees it.

import type { Score } from "../game/score.ts";

export interface Ticket {
  ticket: string;
  seed: number;
  rulesVersion: number;
  startWithinMs: number;
}

export interface Receipt {
  runId: string;
  ranks: { by: string; period: string; rank: number; total: number; betterThan: number }[];
  personalBest: boolean;
}

export interface BoardPage {
  entries: { rank: number; name: string; tag: string; score: Score; runId: string; at: string }[];
  total: number;
  next: string | null;
}

export interface Refusal {
  code: string;
  detail: string;
}

/** With neither field, there was no verdict and the request is worth repeating. */
export interface Reply<Value> {
  value?: Value;
  refusal?: Refusal;
}

const TIMEOUT_MS = 15_000;
/** Browsers refuse to keep a larger request alive after its page has closed. */
const MAX_KEEPALIVE_LENGTH = 30_000;

export async function post<Value>(path: string, request: object): Promise<Reply<Value>> {
  const body = JSON.stringify(request);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      keepalive: body.length < MAX_KEEPALIVE_LENGTH,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json();
    if (response.ok) return { value: answer };
    // A proxy's or a captive portal's error has no code, and is no verdict.
    const final = answer.code && answer.code !== "cut-short" && response.status < 429;
    if (final) return { refusal: answer };
  } catch { /* Offline, or not our server. */ }
  return {};
}

/** About 1, 2, 4… s, up to 30. Uneven, so that a room of players does not retry in step. */
export function backoffMs(failures: number): number {
  return Math.min(500 * 2 ** failures, 30_000) * (0.75 + Math.random() / 2);
}
