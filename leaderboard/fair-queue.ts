import { unavailable } from "./failures.ts";

/** Whom some work is for. */
export interface Asker {
  /** Those who share this share their turns. */
  address: string;
  /** Calls back if they go away unanswered. */
  onLeave(callback: () => void): void;
}

/** A page gives up on a poll after five seconds, and the work itself needs some of those. */
const MAX_WAIT_MS = 4000;
const MAX_WAITING_EACH = 1000;

/** Runs a few jobs at a time, taking addresses in turn, so that a busy one delays only itself. */
export class FairQueue {
  private lines = new Map<string, (() => void)[]>();
  private running = 0;

  constructor(private slots: number) {}

  get isFull(): boolean {
    return this.running >= this.slots;
  }

  /** Whether any job is waiting. */
  get isBusy(): boolean {
    return this.lines.size > 0;
  }

  async run<Result>(asker: Asker, job: () => Promise<Result>): Promise<Result> {
    const queuedAt = performance.now();
    let hasLeft = false;
    if (this.isFull) {
      asker.onLeave(() => hasLeft = true);
      await this.turnFor(asker.address);
    } else {
      this.running++;
    }
    try {
      if (hasLeft || performance.now() - queuedAt > MAX_WAIT_MS) {
        throw unavailable("a read waited too long for its turn");
      }
      return await job();
    } finally {
      this.passOn();
    }
  }

  private turnFor(address: string): Promise<void> {
    const line = this.lines.get(address) ?? [];
    if (line.length >= MAX_WAITING_EACH) throw unavailable("too many reads are waiting");
    this.lines.set(address, line);
    return new Promise((resolve) => line.push(resolve));
  }

  /** Hands a slot to the first address in line, which then goes to the back. */
  private passOn(): void {
    const [first] = this.lines;
    if (!first) {
      this.running--;
      return;
    }
    const [address, line] = first;
    const wake = line.shift()!;
    this.lines.delete(address);
    if (line.length > 0) this.lines.set(address, line);
    wake();
  }
}
