import type { Problem } from "../../protocol/problem.ts";

/** A write for each line would cost more than most requests do. */
const FLUSH_MS = 20;
const MAX_PATH_LENGTH = 200;

/** One JSON line for each request. It holds no address, cookie, name or query. */
export class Log {
  private lines: string[] = [];
  private timer?: ReturnType<typeof setTimeout>;
  private faults = new WeakMap<Request, { code: string; error?: string }>();
  /** Writing out a time is slow, and a busy server answers several requests in one ms. */
  private stamp = { now: 0, text: "" };

  constructor(private write: (text: string) => void) {}

  /** Adds to a request's line why it failed. The stack goes here, and never to the client. */
  explain(req: Request, { code, cause }: Problem): void {
    const error = cause instanceof Error && code === "internal" ? cause.stack : cause?.toString();
    this.faults.set(req, { code, error });
  }

  request(method: string, req: Request, path: string, status: number, ms: number): void {
    const now = Date.now();
    if (now !== this.stamp.now) this.stamp = { now, text: new Date(now).toISOString() };
    const fault = this.faults.get(req);
    this.lines.push(JSON.stringify({
      at: this.stamp.text,
      method,
      path: path.slice(0, MAX_PATH_LENGTH),
      status,
      ms: Math.round(ms * 10) / 10,
      code: fault?.code,
      error: fault?.error,
    }));
    this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.lines.length > 0) this.write(this.lines.splice(0).join("\n"));
  }
}
