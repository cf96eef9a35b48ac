// Runs someone's pilot on a thread of its own, so that one which hangs can be stopped.

import process from "node:process";
import { chanceOf } from "../../../client/pilot/chance.ts";
import { Misstep, type PilotError } from "../../../client/pilot/errors.ts";
import { Flight, type FlightPlan } from "../../../client/pilot/flight.ts";
import { loadPilot, setClock } from "../../../client/pilot/javascript/runtime.ts";
import type { PythonFiles } from "../../../client/pilot/python/machine.ts";
import { Python } from "../../../client/pilot/python/runtime.ts";
import type { Score } from "../../../game/ranking.ts";
import type { Inputs } from "../../../game/replay.ts";
import { locator } from "./locate.ts";

/** With no plan, the file is only loaded. */
export interface WorkerRequest {
  file: string;
  source: string;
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

/** Set in a worker that runs Python. */
let python: Python | undefined;

async function carryOut({ file, source, plan, isFair }: WorkerRequest): Promise<Answer> {
  const flight = plan && new Flight(plan, isFair);
  const ending = python
    ? python.run(source, console.log, flight)
    : await runModule(file, isFair, flight);
  return { ...ending, inputs: flight?.play.inputs, score: flight?.play.outcome?.score };
}

async function runModule(file: string, isFair: boolean, flight?: Flight): Promise<Answer> {
  const locate = locator(file);
  if (flight) Math.random = chanceOf(flight);
  if (flight && isFair) setClock(flight);
  const loaded = await loadPilot(file, locate);
  if (loaded.pilotError) return loaded;
  return { game: loaded.game, pilotError: flight?.fly(loaded.pilot, locate) };
}

addEventListener("message", async ({ data }: MessageEvent<WorkerRequest | PythonFiles>) => {
  if ("file" in data) return postMessage(await carryOut(data));
  python = await Python.start(data);
  postMessage({});
});
