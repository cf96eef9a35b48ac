// Runs a script, and starts it again whenever the source changes. Deno's own --watch would take the
// server's exit on SIGTERM for the end of one run, and go on watching.

import { setTimeout as sleep } from "node:timers/promises";

const SOURCE = "client components game islands protocol routes server static".split(" ");
/** An editor saves a file in several steps. */
const SETTLE_MS = 100;

const changes = Deno.watchFs(SOURCE);
let child = start();
let restarting: Promise<void> | undefined;

function start(): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), { args: ["run", "-A", ...Deno.args] }).spawn();
}

async function stop(): Promise<void> {
  try {
    child.kill();
  } catch { /* It has ended by itself, as on a mistake in the source. */ }
  await child.status;
}

async function restart(): Promise<void> {
  await Promise.all([stop(), sleep(SETTLE_MS)]);
  child = start();
  restarting = undefined;
}

for (const signal of ["SIGINT", Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM"] as const) {
  Deno.addSignalListener(signal, async () => {
    await restarting;
    await stop();
    Deno.exit();
  });
}

for await (const { kind } of changes) if (kind !== "access") restarting ??= restart();
