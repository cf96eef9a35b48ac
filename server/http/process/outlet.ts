// Standard output can stop taking text: a terminal is paused while text is selected in it, a pipe
// fills, and a closed window is gone. The server must go on, so it never waits for a write.

import { setTimeout as sleep } from "node:timers/promises";

/**
 * Lines are batched for this long, since a write for each would cost more than most requests do.
 */
const GATHER_MS = 20;
const MAX_WAITING_LINES = 10_000;

export class Outlet {
  private lines: string[] = [];
  private dropped = 0;
  private writing?: Promise<void>;

  constructor(private write: (text: string) => Promise<void> | void) {}

  static to(stream: Pick<typeof Deno.stdout, "write">): Outlet {
    return new Outlet(async (text) => {
      let bytes = new TextEncoder().encode(text);
      while (bytes.length > 0) bytes = bytes.subarray(await stream.write(bytes));
    });
  }

  add(line: string): void {
    if (this.lines.length < MAX_WAITING_LINES) this.lines.push(line);
    else this.dropped++;
    this.writing ??= this.drain();
  }

  /** Resolves once all that was added has been written, which may be never. */
  async flush(): Promise<void> {
    await this.writing;
  }

  private async drain(): Promise<void> {
    while (this.lines.length > 0) {
      await sleep(GATHER_MS);
      if (this.dropped > 0) this.lines.push(JSON.stringify({ linesDropped: this.dropped }));
      this.dropped = 0;
      await Promise.try(this.write, `${this.lines.splice(0).join("\n")}\n`).catch(() => {});
    }
    this.writing = undefined;
  }
}
