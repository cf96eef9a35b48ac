import { setImmediate } from "node:timers";

/**
 * Lets concurrent callers who want the same thing share one read. That read always starts after
 * they asked, so it sees every write that had been acknowledged by then.
 */
export class SharedReads<Value> {
  private next = new Map<string, Promise<Value>>();
  private running = new Map<string, Promise<unknown>>();

  constructor(private read: (name: string) => Promise<Value>) {}

  get(name: string): Promise<Value> {
    const reading = this.next.get(name) ?? this.readInTurn(name);
    this.next.set(name, reading);
    return reading;
  }

  /** One read of a name is in flight at a time, and callers who come meanwhile share the next. */
  private async readInTurn(name: string): Promise<Value> {
    await (this.running.get(name) ?? new Promise((resolve) => setImmediate(resolve)));
    this.next.delete(name);
    const reading = this.read(name);
    this.running.set(name, reading.catch(() => {}).then(() => this.running.delete(name)));
    return await reading;
  }
}
