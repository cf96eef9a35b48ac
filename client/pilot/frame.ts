// A frame that has no origin and whose policy allows no request, with one language's worker in it.
// server/http/guards/sandbox.ts serves it.

import { SANDBOX_PATH } from "../../protocol/paths.ts";
import type { Pace } from "./pace.ts";
import type { Ready } from "./reporter.ts";
import type { Supply } from "./supplies.ts";

const LOAD_MS = 10_000;
/** Python takes about 2 s. */
const START_MS = 30_000;
const PING_MS = 1000;

export class Frame {
  private element = Object.assign(document.createElement("iframe"), {
    src: SANDBOX_PATH,
    hidden: true,
  });

  private constructor(private pace: Pace) {}

  /** Throws if the frame does not load. */
  static async open(pace: Pace): Promise<Frame> {
    const frame = new Frame(pace);
    frame.element.sandbox.add("allow-scripts");
    await new Promise((resolve) => document.body.appendChild(frame.element).onload = resolve);
    if (await frame.endWorker(LOAD_MS).catch(() => false)) return frame;
    frame.close();
    throw new Error("The sandbox did not load.");
  }

  /** Starts a worker in place of the last, and returns the port to it. Throws if it does not start. */
  async startWorker({ script, parts }: Supply): Promise<MessagePort> {
    const port = this.tell({ script, request: parts });
    const ready = await this.answerOn<Ready>(port, START_MS);
    if (!ready) throw new Error("The worker did not start.");
    parts.image ??= ready.image;
    return port;
  }

  /** Returns whether the frame is still alive. A pilot that fills the memory may have crashed it. */
  async endWorker(withinMs = PING_MS): Promise<boolean> {
    return !!await this.answerOn(this.tell({}), withinMs);
  }

  close(): void {
    this.element.remove();
  }

  private tell(message: object): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.element.contentWindow?.postMessage(message, "*", [port2]);
    return port1;
  }

  private answerOn<Answer>(port: MessagePort, withinMs: number): Promise<Answer | undefined> {
    const answer = new Promise<Answer>((resolve) => port.onmessage = ({ data }) => resolve(data));
    return this.pace.within(withinMs, answer);
  }
}
