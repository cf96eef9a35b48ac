// Requests that someone makes by pressing a button, and that are not kept for later.

import { type Signal, signal } from "@preact/signals";
import type { Device } from "../device.ts";

/** The same request again within this time is a double click. */
const DOUBLE_MS = 1000;
const UNANSWERED = "The server did not answer. See whether it was done, and try again if not.";

export class Orders {
  /** Why the last one was not carried out. */
  readonly fault: Signal<string | undefined> = signal();
  private last = { text: "", at: 0 };

  constructor(private device: Device) {}

  /** Answers with nothing unless it was carried out. */
  async send<Answer = object>(
    method: string,
    path: string,
    request = {},
  ): Promise<Answer | undefined> {
    const body = JSON.stringify(request);
    const text = `${method} ${path} ${body}`;
    if (text === this.last.text && this.device.frameNow() < this.last.at + DOUBLE_MS) return;
    const last = this.last = { text, at: Infinity };
    try {
      const headers = { "content-type": "application/json" };
      const response = await this.device.fetch(path, { method, headers, body });
      const answer = response.status === 204 ? {} : await response.json();
      this.fault.value = response.ok ? undefined : answer.detail ?? UNANSWERED;
      return response.ok ? answer : undefined;
    } catch {
      this.fault.value = UNANSWERED;
    } finally {
      last.at = this.device.frameNow();
    }
  }
}
