// Flies pilots in the test's own process, in either language.

import { Flight } from "../../client/pilot/flight.ts";
import { Help, nameOf } from "../../client/pilot/help.ts";
import { Python } from "../../client/pilot/python/runtime.ts";
import { linesOf } from "../../protocol/lessons/lesson.ts";

const fileOf = (name) => Deno.readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));
let python;

export function startPython() {
  return Python.start({
    interpreter: fileOf("pyodide.asm.wasm"),
    library: fileOf("python_stdlib.zip"),
  });
}

/** Returns the flight, with its `logs` and any `pilotError`. JavaScript here must be trusted. */
export async function fly(language, source, game, round, lastTick) {
  const flight = new Flight(
    { game: game.id, rulesVersion: game.rulesVersion, round, lastTick },
    true,
  );
  if (language === "javascript") {
    const { default: pilot } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    return Object.assign(flight, { pilotError: flight.fly(pilot, () => ({})) });
  }
  const logs = [];
  const { pilotError } = (await (python ??= startPython())).run(
    source,
    (line) => logs.push(line),
    flight,
  );
  return Object.assign(flight, { logs, pilotError });
}

/** Does what a lesson's hints say, and takes each offer to import a name. */
export function followHints(language, game, source, { hints }) {
  for (const change of hints.flatMap((hint) => hint[language.id] ?? [])) {
    const [before, after] = ["add", "remove"].map((absent) =>
      linesOf(change).filter((line) => line.change !== absent).map(({ code }) => `${code}\n`).join(
        "",
      )
    );
    const places = source.split(`\n${before}`).length - 1;
    if (places !== 1) throw new Error(`This is in the code ${places} times:\n${before}`);
    source = source.replace(`\n${before}`, () => `\n${after}`);
  }
  for (const name of [...new Help(game.id, language).kit.map(nameOf), ...language.modules]) {
    const isUsed = new RegExp(`(?<![."\\w])${name}[(.,);\\n]`).test(source);
    const change = isUsed && language.importing(name, source);
    if (change) source = source.slice(0, change.from) + change.insert + source.slice(change.from);
  }
  return source;
}
