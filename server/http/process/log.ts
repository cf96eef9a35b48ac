import type { Problem } from "../../../protocol/problem.ts";
import { Outlet } from "./outlet.ts";

const MAX_PATH_LENGTH = 200;

/**
 * A terminal gets only the requests that failed, so that the address and the QR code stay in view.
 */
export function openLog(): Log {
  return new Log(Outlet.to(Deno.stdout), Outlet.to(Deno.stderr), Deno.stdout.isTerminal());
}

/**
 * All that a running server prints. A request gets one JSON line, which holds no address, cookie,
 * name or query.
 */
export class Log {
  private faults = new WeakMap<Request, { code: string; error?: string }>();
  /** The last timestamp, cached: formatting is slow, and a busy server logs several in one ms. */
  private stamp = { now: 0, text: "" };

  constructor(private out: Outlet, private errors = out, private onlyFailures = false) {}

  readonly say = (line: string): void => this.out.add(line);
  readonly warn = (line: string): void => this.errors.add(line);

  /** Adds to a request's line why it failed. The stack goes here, and never to the client. */
  explain(req: Request, { code, cause }: Problem): void {
    const error = cause instanceof Error && code === "internal" ? cause.stack : cause?.toString();
    this.faults.set(req, { code, error });
  }

  request(method: string, req: Request, path: string, status: number, ms: number): void {
    if (this.onlyFailures && status < 500) return;
    const now = Date.now();
    if (now !== this.stamp.now) this.stamp = { now, text: new Date(now).toISOString() };
    const fault = this.faults.get(req);
    this.out.add(JSON.stringify({
      at: this.stamp.text,
      method,
      path: path.slice(0, MAX_PATH_LENGTH),
      status,
      ms: Math.round(ms * 10) / 10,
      code: fault?.code,
      error: fault?.error,
    }));
  }

  async flush(): Promise<void> {
    await Promise.all([this.out.flush(), this.errors.flush()]);
  }
}
