import { messageOf } from "../../leaderboard/problem.ts";
import { door, type Host } from "./door.ts";
import type { Site } from "./site.ts";

/** Deno Deploy kills a process 5 s after it asks it to stop. */
const SHUTDOWN_MS = 4500;

/** Listens until SIGINT or SIGTERM, then finishes the requests in flight and exits. */
export function serve(site: Site, host: Host): void {
  const server = listen(site, host);
  const exit = () => {
    site.log.flush();
    site.arcade.store.close();
    Deno.exit(0);
  };
  let stopping = false;
  const stop = () => {
    // A terminal and a task runner may each pass on the same Ctrl+C.
    if (stopping) return;
    stopping = true;
    setTimeout(exit, SHUTDOWN_MS);
    server.shutdown().then(exit);
  };
  Deno.addSignalListener("SIGINT", stop);
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", stop);
}

function listen(site: Site, host: Host): Deno.HttpServer {
  const { host: hostname, port } = site.settings;
  const onListen = (address: Deno.NetAddr) => {
    const name = hostname.includes(":") ? `[${hostname}]` : hostname;
    console.log(`Slow Burn is at http://${name}:${address.port}/`);
  };
  try {
    return Deno.serve({ hostname, port, onListen }, door(site, host));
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
