// Runs a stranger's code where it can reach nothing: in a worker, inside a frame that has no origin
// and whose policy allows no request. server/http/guards/sandbox.ts serves that frame.

import type { Inputs } from "../../game/replay.ts";
import { labFiles } from "../../protocol/paths.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { browser } from "../browser.ts";
import { fetchText } from "../net/files.ts";
import type { PilotError } from "./errors.ts";
import { noNotes, type Notes } from "./notes.ts";
import type { FlightRequest, Report } from "./worker.ts";

/** Time limits count timer beats, not the clock, so a laptop's sleep costs no pilot its round. */
const BEAT_MS = 250;
const START_MS = 10_000;
const PING_MS = 1000;

export interface Flown extends Notes {
  /** The last tick that the pilot reached. */
  tick: number;
  inputs: Inputs;
  pilotError?: PilotError;
  /** The limit that the pilot exceeded, if it had to be stopped. */
  overran?: "time" | "memory";
}

/** The sandbox failed to load or start, which is never the pilot's fault. */
class SandboxDown extends Error {
  constructor() {
    super("Pilots cannot be run just now. Check the connection, and try again.");
  }
}

export class Sandbox {
  private script?: Promise<string>;
  private frame?: Promise<HTMLIFrameElement>;
  private lastFlight: Promise<unknown> = Promise.resolve();

  constructor(private scriptUrl: string) {}

  /** Loads the worker's script and the frame, so that the first round starts at once. */
  async prepare(): Promise<[string, HTMLIFrameElement]> {
    this.script ??= fetchText(browser, this.scriptUrl, "default").then((text) =>
      text ?? Promise.reject()
    );
    this.frame ??= newFrame();
    try {
      return await Promise.all([this.script, this.frame]);
    } catch {
      this.script = undefined;
      this.close();
      throw new SandboxDown();
    }
  }

  /**
   * Flies one round, and throws if `until` aborts. It waits for the round before, which takes the
   * frame with it if it has to be stopped.
   */
  fly(request: FlightRequest, until: AbortSignal): Promise<Flown> {
    const flight = this.lastFlight.then(() => this.flyAlone(request, until));
    this.lastFlight = flight.catch(() => {});
    return flight;
  }

  private async flyAlone(request: FlightRequest, until: AbortSignal): Promise<Flown> {
    const [script, frame] = await this.prepare();
    until.throwIfAborted();
    const flown: Flown = { tick: -1, inputs: [], ...noNotes() };
    const port = tell(frame, { script, request });
    const end = await follow(port, flown, until);
    port.close();
    if (end === "done") return flown;
    const hasCrashed = end !== "ended" && !await answers(frame);
    this.close();
    until.throwIfAborted();
    if (end === "never started") throw new SandboxDown();
    return {
      ...flown,
      overran: hasCrashed ? "memory" : "time",
      pilotError: stoppedError(flown.tick, end, hasCrashed),
    };
  }

  close(): void {
    this.frame?.then((frame) => frame.remove(), () => {});
    this.frame = undefined;
  }
}

type End = "done" | "never started" | "silent" | "slow" | "ended";

function follow(port: MessagePort, flown: Flown, until: AbortSignal): Promise<End> {
  let resolve: (end: End) => void;
  const promise = new Promise<End>((settle) => resolve = settle);
  let [spentMs, silentMs] = [0, 0];
  const timer = setInterval(() => {
    silentMs += BEAT_MS;
    if (until.aborted) resolve("ended");
    else if (flown.tick < 0) silentMs > START_MS && resolve("never started");
    else if (silentMs > PILOT_LIMITS.answerSeconds * 1000) resolve("silent");
    else if ((spentMs += BEAT_MS) > PILOT_LIMITS.roundSeconds * 1000) resolve("slow");
  }, BEAT_MS);
  port.onmessage = ({ data: report }: MessageEvent<Report>) => {
    silentMs = 0;
    flown.tick = report.tick;
    flown.pilotError = report.pilotError;
    flown.isFlooded ||= report.isFlooded;
    flown.inputs.push(...report.inputs);
    flown.logs.push(...report.logs);
    flown.strokes.push(...report.strokes);
    if (report.isLast) resolve("done");
  };
  return promise.finally(() => clearInterval(timer));
}

function stoppedError(tick: number, end: End, hasCrashed: boolean): PilotError {
  const when = `Soon after tick ${tick} the pilot`;
  if (hasCrashed) {
    return {
      text: `${when} ran out of memory.`,
      hint: "Look for a list that never stops growing.",
    };
  }
  if (end === "silent") {
    return {
      text: `${when} was stopped, since it took over ${PILOT_LIMITS.answerSeconds} s to answer.`,
      hint:
        "Look for a loop that never ends, or one that fills the memory. A pilot needs no loop " +
        "to wait, since it is called again on each tick.",
    };
  }
  return {
    text: `${when} had used the ${PILOT_LIMITS.roundSeconds} s that a round allows.`,
    hint: "Think less often: work out a plan once, and keep it in `memory`.",
  };
}

async function newFrame(): Promise<HTMLIFrameElement> {
  const frame = Object.assign(document.createElement("iframe"), {
    src: labFiles.sandbox,
    hidden: true,
  });
  frame.sandbox.add("allow-scripts");
  await new Promise((resolve) => document.body.appendChild(frame).onload = resolve);
  if (await answers(frame, START_MS)) return frame;
  frame.remove();
  throw new SandboxDown();
}

function tell({ contentWindow }: HTMLIFrameElement, message: object): MessagePort {
  const { port1, port2 } = new MessageChannel();
  contentWindow?.postMessage(message, "*", [port2]);
  return port1;
}

function answers(frame: HTMLIFrameElement, withinMs = PING_MS): Promise<boolean> {
  return new Promise((resolve) => {
    tell(frame, {}).onmessage = () => resolve(true);
    setTimeout(resolve, withinMs, false);
  });
}
