// Requests that someone makes by pressing a button, and that are not kept for later.

import { effect, type Signal, signal } from "@preact/signals";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { Device } from "../device.ts";

/** The same request again within this time of its answer is a double click. */
const DOUBLE_MS = 1000;
const SAID_FOR_MS = 8000;
const UNANSWERED = "The server did not answer. See whether it was done, and try again if not.";

export interface Order {
  method: "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  body?: object;
  /** What to say once it has been carried out. */
  done: string;
  /** Whether each press is meant, as with "Add 1 min". */
  repeats?: boolean;
}

export class Orders {
  /** What became of the last one. */
  readonly report: Signal<{ text: string; isFault: boolean; code?: ProblemCode } | undefined> =
    signal();
  private last = { text: "", at: 0 };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private device: Device) {}

  /** Orders go one at a time, as they were given. Answers with nothing unless it was carried out. */
  async send<Answer = object>(order: Order): Promise<Answer | undefined> {
    const text = JSON.stringify(order);
    const isDouble = text === this.last.text && this.device.frameNow() < this.last.at + DOUBLE_MS;
    if (isDouble && !order.repeats) return;
    const last = this.last = { text, at: Infinity };
    const answer = await (this.queue = this.queue.then(() => this.carryOut(order)));
    last.at = this.device.frameNow();
    return answer as Answer | undefined;
  }

  tell(text: string): void {
    this.report.value = { text, isFault: false };
  }

  refuse(text: string, code?: ProblemCode): void {
    this.report.value = { text, isFault: true, code };
  }

  private async carryOut({ method, path, body = {}, done }: Order): Promise<unknown> {
    try {
      const headers = { "content-type": "application/json" };
      const init = { method, headers, body: JSON.stringify(body) };
      const response = await this.device.fetch(path, init);
      const answer = response.status === 204 ? {} : await response.json();
      if (!response.ok) {
        return this.refuse(answer.advice ?? answer.detail ?? UNANSWERED, answer.code);
      }
      this.tell(done);
      return answer;
    } catch {
      this.refuse(UNANSWERED);
    }
  }
}

/** On a page that fills the window, a message would otherwise stay in the way. Answers with the way to stop. */
export function clearReports({ report }: Orders): () => void {
  return effect(() => {
    if (!report.value) return;
    const timer = setTimeout(() => report.value = undefined, SAID_FOR_MS);
    return () => clearTimeout(timer);
  });
}
