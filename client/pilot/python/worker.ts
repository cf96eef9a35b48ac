// Flies Python pilots, in a worker of the sandbox. One worker serves round after round, since the
// machine keeps nothing of the last.

import * as kit from "../../../game/kit.ts";
import { type Ready, Reporter } from "../reporter.ts";
import { seal } from "../seal.ts";
import { Python, type PythonParts } from "./runtime.ts";

async function serve(parts: PythonParts, port: MessagePort): Promise<void> {
  const python = await Python.start(parts);
  // The kit runs on values that a pilot makes up, and must not be led to change anything shared.
  seal({ kit: { ...kit } });
  port.onmessage = ({ data: { source, ...plan } }) => {
    const reporter = new Reporter(plan, port);
    reporter.begin();
    reporter.end(python.run(source, (line) => reporter.log([line]), reporter.flight).pilotError);
  };
  port.postMessage({ image: parts.image ? undefined : python.image } satisfies Ready);
}

addEventListener("message", ({ data, ports: [port] }) => serve(data, port), { once: true });
