// A server in a process of its own.

import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../server/standalone/app.ts";
import type { Server } from "./local.ts";

export const DIST = join(ROOT, "dist", "server.js");
/** Left to itself, V8 lets its heap grow to four times what is in use. A program cannot set these. */
export const HEAP_FLAGS = "--max-semi-space-size=4,--heap-growing-percent=30";
export const RUN = ["run", "-A", "--unstable-kv", "--no-config", `--v8-flags=${HEAP_FLAGS}`];

export interface ServerProcess extends Server, AsyncDisposable {
  child: Deno.ChildProcess;
  /** The line that gave its address. */
  said: string;
  /** Sends a signal, and waits for the end. */
  stop(signal?: Deno.Signal): Promise<Deno.CommandStatus>;
}

/** Starts dist/server.js unless told otherwise, and waits for the URL that it prints. */
export async function startProcess(
  env: Record<string, string>,
  { command = Deno.execPath(), args = [...RUN, DIST], cwd = ROOT } = {},
): Promise<ServerProcess> {
  const options = {
    args,
    cwd,
    env: { PORT: "0", ...env },
    stdout: "piped",
    stdin: "null",
  } as const;
  const child = new Deno.Command(command, options).spawn();
  const output = Readable.from(child.stdout);
  let url: string | undefined;
  let said = "";
  for await (const line of createInterface({ input: output })) {
    said = line;
    if ((url = line.match(/http:\/\/[\d.]+:\d+/)?.[0])) break;
  }
  // A full pipe would stall the server.
  const drained = finished(output.resume());
  if (!url) {
    throw new Error(`The server ended with ${(await child.status).code} before it listened.`);
  }
  const stop = async (signal: Deno.Signal = "SIGTERM") => {
    try {
      child.kill(signal);
    } catch { /* It has ended already. */ }
    await drained;
    return await child.status;
  };
  return {
    url,
    child,
    said,
    stop,
    pass: sleep,
    async [Symbol.asyncDispose]() {
      await stop();
    },
  };
}

/** The most memory that it has held. Only Linux tells this. */
export async function peakMegabytes({ child }: ServerProcess): Promise<number> {
  const status = await Deno.readTextFile(`/proc/${child.pid}/status`);
  return Number(status.match(/VmHWM:\s*(\d+)/)![1]) * 1024 / 1e6;
}

export async function scratchFolder(): Promise<AsyncDisposable & { path(name?: string): string }> {
  const folder = await Deno.makeTempDir({ prefix: "slow-burn-" });
  return {
    path: (name = "") => join(folder, name),
    [Symbol.asyncDispose]: () => Deno.remove(folder, { recursive: true }),
  };
}
