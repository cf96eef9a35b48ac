// Flies one round of JavaScript, in a worker of the sandbox. Each round has a new worker, so
// nothing lasts from one to the next.

import * as kit from "../../../game/kit.ts";
import { GAMES } from "../../../game/registry.ts";
import { chanceOf } from "../chance.ts";
import type { Locate } from "../errors.ts";
import { type FlightRequest, type Ready, Reporter } from "../reporter.ts";
import { seal } from "../seal.ts";
import { loadPilot, setClock } from "./runtime.ts";

const KIT = "slow-burn";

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

async function fly({ source, ...plan }: FlightRequest, port: MessagePort): Promise<void> {
  const reporter = new Reporter(plan, port);
  const { flight } = reporter;
  const url = moduleOf(withKit(source));
  const locate = locator(url);
  const log = (...values: unknown[]) => reporter.log(values);
  const quiet = Object.keys(console).map((name) => [name, () => {}]);

  Math.random = chanceOf(flight);
  setClock(flight);
  // Hides the levels' seeds. With one, a pilot could start its level anew and read the future.
  for (const { levels } of GAMES) for (const level of levels) level.seed = 0;
  const logging = { log, info: log, warn: log, error: log, debug: log, table: log, dir: log };
  seal({ [KIT]: { ...kit }, console: { ...Object.fromEntries(quiet), ...logging } });
  reporter.begin();

  const loaded = await loadPilot(url, locate);
  reporter.end(
    loaded.pilotError ?? flight.wrongGame(loaded.game) ?? flight.fly(loaded.pilot, locate),
  );
}

addEventListener("message", ({ ports: [port] }) => {
  port.onmessage = ({ data }) => fly(data, port);
  port.postMessage({} satisfies Ready);
}, { once: true });
