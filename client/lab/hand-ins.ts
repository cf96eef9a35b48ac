// Where a pilot is handed in: the open bot heats of the player's rooms.

import { type Signal, signal } from "@preact/signals";
import { isNoFinish } from "../../protocol/heats.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import type { OpenBotHeats } from "../../protocol/tournaments.ts";
import { call } from "../net/call.ts";
import { firstErrorIn, hasFailed } from "./flights.ts";
import type { Lab, Trial } from "./lab.ts";

export type OpenHeat = OpenBotHeats["heats"][number];

export class HandIns {
  readonly heats: Signal<OpenHeat[] | "asking" | "unknown"> = signal("asking");

  constructor(private lab: Lab) {}

  async refresh(): Promise<void> {
    const { value } = await call(this.lab.player.platform, "GET /api/me/bot-heats", {});
    this.heats.value = value?.heats ?? "unknown";
  }

  /** Runs the code on grounds like the heat's, whose own are secret until it closes. */
  tryOut({ heat: { mode, settings, rounds }, level }: OpenHeat): Promise<Trial> {
    return this.lab.runOnNewGrounds({ mode, settings, level, seed: 0 }, rounds);
  }

  /**
   * Tries the code first, since after the close it would be too late to hear
   * that it fails there. If it does, `agrees` is asked whether to hand it in all the same.
   */
  async send(
    open: OpenHeat,
    agrees: (question: string) => boolean,
  ): Promise<void> {
    const { book, language, requests } = this.lab;
    const { code, heat } = open;
    const trial = await this.tryOut(open);
    const { source, stage } = trial;
    if (stage === "stopped") {
      return requests.refuse("The check was stopped, so nothing is handed in.");
    }
    if (source.length > PILOT_LIMITS.sourceLength) return;
    const doubt = doubtAbout(trial);
    if (doubt && !agrees(`${doubt} Hand it in anyway?`)) return;
    const isIn = await requests.send("PUT /api/rooms/{code}/heats/{heat}/bot", {
      code,
      heat: heat.heat,
      body: { source, language: language.id },
    }, "It is handed in.");
    if (isIn) book.saveVersion("Handed in", false, source);
    await this.refresh();
  }
}

function doubtAbout({ stage, results, size }: Trial): string | undefined {
  if (stage === "unable") return "This code could not be tried.";
  const pilotError = firstErrorIn(results);
  if (pilotError) return `This code stops with an error. ${pilotError.text}`;
  if (results.every(({ flown }) => isNoFinish(flown.inputs))) {
    return "This code never presses a button.";
  }
  const failed = results.filter(hasFailed).length;
  return 2 * failed >= size
    ? `On grounds like the heat's, this code failed ${failed} of ${size} rounds.`
    : undefined;
}
