import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../protocol/problem.ts";
import { causeOf } from "../../store/failures.ts";
import { localOrigin, networkOrigin } from "../messages/network.ts";
import type { Adapter } from "../pipeline.ts";
import { greeting } from "./greeting.ts";
import type { Site } from "./site.ts";

/** Deno Deploy kills a process 5 s after it asks it to stop. */
const SHUTDOWN_MS = 4500;
const LAST_WRITES_MS = 1000;
const FLUSH_MS = 300;
const RELISTEN_MS = 50;
/** A class arrives all at once, and a connection that is dropped waits a second to try again. */
const BACKLOG = 4096;

/**
 * Listens until a signal comes. It then finishes the requests in flight, writes a backup and exits.
 */
export function serve(site: Site, handler: Adapter): void {
  let inFlight = 0;
  const listener = new Listener(site, async (req, info) => {
    inFlight++;
    try {
      return await handler(req, info);
    } finally {
      inFlight--;
    }
  });

  const stop = async () => {
    // A terminal and a task runner may each pass on the same Ctrl+C.
    if (site.stopping) return;
    site.stopping = true;
    const timeUp = sleep(SHUTDOWN_MS);
    // By itself, `shutdown` would cut off a body that is still arriving.
    const finishing = (async () => {
      while (inFlight > 0) await sleep(10);
    })();
    const closing = Promise.race([finishing.then(() => listener.server.shutdown()), timeUp]);
    // The backup has no deadline, and a slow request does not keep it waiting for long.
    await Promise.race([finishing, sleep(LAST_WRITES_MS)]);
    const isKept = await site.backups?.writeLast() ?? true;
    await closing;
    await Promise.race([site.log.flush(), sleep(FLUSH_MS)]);
    site.arcade.store.close();
    Deno.exit(isKept ? 0 : 1);
  };
  // Closing a terminal sends SIGHUP, on Windows too.
  const signals = [
    "SIGINT",
    "SIGHUP",
    Deno.build.os === "windows" ? "SIGBREAK" : "SIGTERM",
  ] as const;
  for (const signal of signals) Deno.addSignalListener(signal, stop);
}

/**
 * Deno never times out an idle connection, and its server ends when they have used up the process's
 * file descriptors. The listener then drops every connection, which frees them, and listens again.
 */
class Listener {
  server: Deno.HttpServer;
  private port: number;

  constructor(private site: Site, private handler: Adapter) {
    const { host: hostname, port } = site.config;
    this.port = port;
    try {
      this.server = this.listen();
    } catch (error) {
      throw new Error(
        error instanceof Deno.errors.AddrInUse
          ? `Port ${port} is in use. If the arcade is running already, open ${
            localOrigin(hostname, port)
          }/. ` +
            `If not, choose another with --port ${port + 1}, or PORT.`
          : `Cannot listen on HOST ${hostname}, PORT ${port}: ${
            messageOf(error)
          }. Try --port 8000, and no HOST.`,
      );
    }
    site.networkOrigin = networkOrigin(hostname, this.port);
    site.log.say(greeting(site, this.port));
  }

  private listen(): Deno.HttpServer {
    const connections = new AbortController();
    const server = Deno.serve({
      hostname: this.site.config.host,
      port: this.port,
      tcpBacklog: BACKLOG,
      signal: connections.signal,
      onListen: ({ port }) => this.port = port,
    }, this.handler);
    server.finished.catch((error) => {
      this.site.log.warn(`Dropping every connection, and listening again: ${messageOf(error)}`);
      connections.abort();
      this.listenAgain();
    });
    return server;
  }

  private async listenAgain(): Promise<void> {
    while (!this.site.stopping) {
      await sleep(RELISTEN_MS);
      try {
        this.server = this.listen();
        return;
      } catch { /* The files have not been freed yet. */ }
    }
  }
}

/** Runs a program, and ends it with one line if it cannot start. */
export async function orExit<Result>(program: () => Result): Promise<Awaited<Result>> {
  try {
    return await program();
  } catch (error) {
    console.error(causeOf(error));
    Deno.exit(1);
  }
}
