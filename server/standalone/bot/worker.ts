// Runs someone's pilot on a thread of its own, so that one which hangs can be stopped.

import process from "node:process";
import { seedChance, setClock } from "../../../client/pilot/chance.ts";
import { Misstep, type PilotError } from "../../../client/pilot/errors.ts";
import { Flight, type FlightPlan, loadPilot } from "../../../client/pilot/flight.ts";
import type { Score } from "../../../game/ranking.ts";
import type { Inputs } from "../../../game/replay.ts";
import { locator } from "./locate.ts";

/** With no plan, the file is only loaded. */
export interface WorkerRequest {
  file: string;
  plan?: FlightPlan;
  isFair: boolean;
}

export interface Answer {
  pilotError?: PilotError;
  /** The game that a file says it is for. */
  game?: string;
  inputs?: Inputs;
  score?: Score;
}

function refusing(call: string): () => never {
  return () => {
    throw new Misstep(
      `called ${call}.`,
      "A pilot cannot end its round. Return 0 to press nothing.",
    );
  };
}

// Each of these calls would end the thread silently, which looks like a loop that never ends.
Object.assign(Deno, { exit: refusing("Deno.exit") });
Object.assign(process, { exit: refusing("process.exit") });
Object.assign(self, { close: refusing("close") });

async function carryOut({ file, plan, isFair }: WorkerRequest): Promise<Answer> {
  const locate = locator(file);
  const flight = plan && new Flight(plan, isFair);
  if (flight) seedChance(flight);
  if (flight && isFair) setClock(flight);
  const loaded = await loadPilot(file, locate);
  if (loaded.pilotError) return loaded;
  if (!flight) return { game: loaded.game };
  const pilotError = flight.fly(loaded.pilot, locate);
  return { pilotError, inputs: flight.play.inputs, score: flight.play.outcome?.score };
}

addEventListener(
  "message",
  async ({ data }: MessageEvent<WorkerRequest>) => postMessage(await carryOut(data)),
);
