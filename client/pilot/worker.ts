// Flies one round of someone's code, in a worker of the sandbox. Each round has a new worker, so
// nothing lasts from one to the next.

import { onDrawing } from "../../game/drawing.ts";
import * as kit from "../../game/kit.ts";
import { GAMES } from "../../game/registry.ts";
import type { Inputs } from "../../game/replay.ts";
import { seedChance, setClock } from "./chance.ts";
import type { Locate, PilotError } from "./errors.ts";
import { Flight, type FlightPlan, loadPilot } from "./flight.ts";
import { Notebook, type Notes } from "./notes.ts";
import { seal } from "./seal.ts";

export interface FlightRequest extends FlightPlan {
  source: string;
}

/** A report holds what is new since the last, so a round that is cut short can still be watched. */
export interface Report extends Notes {
  tick: number;
  inputs: Inputs;
  isLast?: boolean;
  pilotError?: PilotError;
}

const KIT = "slow-burn";
const REPORT_TICKS = 30;
const REPORT_MS = 100;

const realNow = performance.now.bind(performance);
const raise = reportError.bind(globalThis);

function moduleOf(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** Rewrites imports of "slow-burn" to the kit's URL, since a worker has no import maps. */
function withKit(source: string): string {
  const url = moduleOf(`export const { ${Object.keys(kit)} } = globalThis["${KIT}"];`);
  return source.replace(/(?<=\b(?:from|import)\s*\(?\s*)(["'])slow-burn\1/g, `"${url}"`);
}

/** Finds an error's line. A syntax error's stack has none, but `reportError` gives one. */
function locator(url: string): Locate {
  let reported: number | undefined;
  addEventListener("error", (event) => {
    event.preventDefault();
    if (event.filename === url) reported = event.lineno;
  });
  return (error) => {
    const thrownAt = String(error.stack).split(`${url}:`)[1]?.match(/^\d+/);
    if (!thrownAt) raise(error);
    return { line: Number(thrownAt) || reported };
  };
}

async function run(
  { source, ...plan }: FlightRequest,
  send: (report: Report) => void,
): Promise<void> {
  const flight = new Flight(plan, true);
  const notebook = new Notebook(() => flight.tick);
  let [sentInputs, sentAt] = [0, 0];
  const report = (ending?: Pick<Report, "isLast" | "pilotError">) => {
    const { inputs } = flight.play;
    send({ tick: flight.tick, inputs: inputs.slice(sentInputs), ...notebook.take(), ...ending });
    [sentInputs, sentAt] = [inputs.length, realNow()];
  };
  const url = moduleOf(withKit(source));
  const locate = locator(url);
  const log = (...values: unknown[]) => notebook.log(values);
  const quiet = Object.keys(console).map((name) => [name, () => {}]);

  onDrawing((stroke) => notebook.draw(stroke));
  seedChance(flight);
  setClock(flight);
  // Hides the levels' seeds. With one, a pilot could start its level anew and read the future.
  for (const { levels } of GAMES) for (const level of levels) level.seed = 0;
  const logging = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
  seal({ [KIT]: { ...kit }, console: { ...Object.fromEntries(quiet), ...logging } });
  report();

  const loaded = await loadPilot(url, locate);
  const pilotError = loaded.pilotError ?? wrongGame(loaded.game, plan.game) ??
    flight.fly(loaded.pilot, locate, () => {
      if (flight.tick % REPORT_TICKS === 0 || realNow() - sentAt > REPORT_MS) report();
    });
  report({ isLast: true, pilotError });
}

function wrongGame(own: unknown, asked: string): PilotError | undefined {
  if (typeof own !== "string" || own === asked) return undefined;
  const text = `This pilot says that it is for ${own.slice(0, 20)}, and the game is ${asked}.`;
  return { text, hint: "Open it in that game's lab, or change its `export const game`." };
}

addEventListener("message", ({ data, ports: [port] }) => run(data, port.postMessage.bind(port)), {
  once: true,
});
