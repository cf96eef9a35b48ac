// Requests that someone makes by pressing a button, and that are not kept for later.

import { type Signal, signal } from "@preact/signals";
import type { Device } from "./device.ts";

export class Orders {
  readonly busy: Signal<boolean> = signal(false);
  /** Why the last one was not carried out. */
  readonly fault: Signal<string | undefined> = signal();

  constructor(private device: Device) {}

  /** Answers whether it was carried out. A second press while the first is out does nothing. */
  async send(method: string, path: string, request?: object): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    this.fault.value = await this.faultOf(path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request ?? {}),
    });
    this.busy.value = false;
    return !this.fault.value;
  }

  private async faultOf(path: string, init: RequestInit): Promise<string | undefined> {
    const unanswered = "The server did not answer. See whether it was done, and try again if not.";
    try {
      const response = await this.device.fetch(path, init);
      return response.ok ? undefined : (await response.json()).detail ?? unanswered;
    } catch {
      return unanswered;
    }
  }
}
