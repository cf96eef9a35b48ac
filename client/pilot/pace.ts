// A page's timer for pilots, in standard time. It runs in pace-worker.ts, since a worker's timers,
// unlike a page's, are not slowed in a hidden tab.

export class Pace {
  private worker?: Worker;
  private failure?: Promise<never>;

  constructor(private scriptUrl: string) {}

  /**
   * Resolves once `isUp` says so. It is told, several times a second, how many standard ms have
   * passed since it was last asked. It is not asked again after `until` has settled.
   */
  watch(isUp: (ms: number) => boolean, until: Promise<unknown>): Promise<void> {
    const { port1, port2 } = new MessageChannel();
    this.started().postMessage(null, [port2]);
    const stop = () => {
      port1.postMessage("stop");
      port1.close();
    };
    until.then(stop, stop);
    const timeUp = new Promise<void>((resolve) => {
      port1.onmessage = ({ data }) => isUp(data) && resolve(stop());
    });
    return Promise.race([timeUp, this.failure!]);
  }

  /** What `work` gives, or undefined if it takes over `ms`. */
  async within<Value>(ms: number, work: Promise<Value>): Promise<Value | undefined> {
    return await Promise.race([work, this.watch((passed) => (ms -= passed) < 0, work)]) ??
      undefined;
  }

  private started(): Worker {
    if (this.worker) return this.worker;
    const worker = this.worker = new Worker(this.scriptUrl);
    this.failure = new Promise((_, reject) => {
      worker.onerror = () => {
        this.worker = undefined;
        reject(new Error("The timer did not load."));
      };
    });
    return worker;
  }
}
