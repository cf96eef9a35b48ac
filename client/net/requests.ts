// Requests that someone makes by pressing a button, and that are not kept for later.

import { effect, type Signal, signal } from "@preact/signals";
import type { AnswerOf, EndpointName, RequestOf } from "../../protocol/endpoints/all.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { Platform } from "../platform.ts";
import { call, UNANSWERED } from "./call.ts";

/** The same request again within this time of its answer is a double click. */
const DOUBLE_MS = 1000;
const STATUS_MS = 8000;
const IN_DOUBT = `${UNANSWERED} See whether it was done, and try again if not.`;

export interface Status {
  text: string;
  isError: boolean;
  code?: ProblemCode;
}

export class RequestQueue {
  /** What became of the last request. */
  readonly status: Signal<Status | undefined> = signal();
  private last = { text: "", at: 0 };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private platform: Platform) {}

  /**
   * Sends requests one at a time, in order, and returns undefined for one that failed. `done` is
   * the message for success. With `repeats`, a double click sends twice, as for "Add 1 min".
   */
  async send<Name extends EndpointName>(
    name: Name,
    request: RequestOf<Name>,
    done: string,
    { repeats = false } = {},
  ): Promise<AnswerOf<Name> | undefined> {
    const text = JSON.stringify([name, request]);
    const isDouble = text === this.last.text && this.platform.frameNow() < this.last.at + DOUBLE_MS;
    if (isDouble && !repeats) return;
    const last = this.last = { text, at: Infinity };
    const reply = this.queue.then(() => call(this.platform, name, request));
    this.queue = reply;
    const { value, refusal, reason = IN_DOUBT } = await reply;
    last.at = this.platform.frameNow();
    if (value) this.tell(done);
    else this.refuse(reason, refusal?.code);
    return value;
  }

  tell(text: string): void {
    this.status.value = { text, isError: false };
  }

  refuse(text: string, code?: ProblemCode): void {
    this.status.value = { text, isError: true, code };
  }
}

/**
 * Clears each status after a while, since on a page that fills the window it would stay in the way.
 * Returns a function that stops the clearing.
 */
export function fadeStatus({ status }: RequestQueue): () => void {
  return effect(() => {
    if (!status.value) return;
    const timer = setTimeout(() => status.value = undefined, STATUS_MS);
    return () => clearTimeout(timer);
  });
}
