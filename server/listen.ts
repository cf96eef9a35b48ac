import { messageOf } from "../protocol/problem.ts";
import { type Host, pipeline } from "./pipeline.ts";
import type { Site } from "./site.ts";

/** Deno Deploy kills a process 5 s after it asks it to stop. */
const SHUTDOWN_MS = 4500;

/** Listens until SIGINT or SIGTERM, then finishes the requests in flight and exits. */
export function serve(site: Site, host: Host): void {
  let inFlight = 0;
  const server = listen(site, async (req, info) => {
    inFlight++;
    try {
      return await host(req, info);
    } finally {
      inFlight--;
    }
  });

  const exit = () => {
    site.log.flush();
    site.arcade.store.close();
    Deno.exit(0);
  };
  const stop = async () => {
    // A terminal and a task runner may each pass on the same Ctrl+C.
    if (site.stopping) return;
    site.stopping = true;
    setTimeout(exit, SHUTDOWN_MS);
    // By itself, `shutdown` would cut off a body that is still arriving.
    while (inFlight > 0) await new Promise((resolve) => setTimeout(resolve, 10));
    await server.shutdown();
    exit();
  };
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

function listen(site: Site, host: Host): Deno.HttpServer {
  const { host: hostname, port } = site.config;
  const onListen = (address: Deno.NetAddr) => {
    const name = hostname.includes(":") ? `[${hostname}]` : hostname;
    console.log(`Slow Burn is at http://${name}:${address.port}/`);
  };
  try {
    return Deno.serve({ hostname, port, onListen }, pipeline(site, host));
  } catch (error) {
    throw new Error(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on HOST ${hostname}, PORT ${port}: ${messageOf(error)}`,
    );
  }
}

/** Runs a program, and ends it with one line if it cannot start. */
export async function orExit(program: () => Promise<void>): Promise<void> {
  try {
    await program();
  } catch (error) {
    console.error(messageOf(error));
    Deno.exit(1);
  }
}
