// Where a pilot is handed in: the open bot heats of the player's rooms.

import { type Signal, signal } from "@preact/signals";
import type { OpenBotHeats } from "../../protocol/tournaments.ts";
import { call } from "../net/call.ts";
import type { Lab } from "./lab.ts";

export type OpenHeat = OpenBotHeats["heats"][number];

export class HandIns {
  readonly heats: Signal<OpenHeat[] | "asking" | "unknown"> = signal("asking");

  constructor(private lab: Lab) {}

  async refresh(): Promise<void> {
    const { value } = await call(this.lab.player.platform, "GET /api/me/bot-heats", {});
    this.heats.value = value?.heats ?? "unknown";
  }

  async send({ code, heat: { heat } }: OpenHeat, source: string): Promise<void> {
    this.lab.book.saveVersion("Handed in");
    await this.lab.requests.send("PUT /api/rooms/{code}/heats/{heat}/bot", {
      code,
      heat,
      body: { source },
    }, "It is handed in.");
    await this.refresh();
  }
}
