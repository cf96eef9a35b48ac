// Runs a stranger's code where it can reach nothing, one round at a time, and stops it when its time
// is up.

import type { Inputs } from "../../game/replay.ts";
import { type LanguageId, PILOT_LIMITS, type SandboxUrls } from "../../protocol/pilots.ts";
import type { Platform } from "../platform.ts";
import type { PilotError } from "./errors.ts";
import { Frame } from "./frame.ts";
import { noNotes, type Notes } from "./notes.ts";
import type { Pace } from "./pace.ts";
import type { FlightRequest, Report } from "./reporter.ts";
import { Supplies } from "./supplies.ts";

const { answerSeconds, roundSeconds } = PILOT_LIMITS;
/** A worker that is ready answers at once, unless it has crashed while it waited. */
const BEGIN_MS = 3000;
/** A Python worker is reset for each round. A JavaScript worker cannot be, so it is replaced. */
const IS_REUSED: Record<LanguageId, boolean> = { javascript: false, python: true };

const OVERRUNS = {
  memory: "ran out of memory",
  silent: `was stopped, since it took over ${answerSeconds} s to answer`,
  slow: `had used the ${roundSeconds} s that a round allows`,
};

export interface Flown extends Notes {
  /** The last tick that the pilot reached. */
  tick: number;
  inputs: Inputs;
  pilotError?: PilotError;
  /** The limit that the pilot exceeded, if it had to be stopped. */
  overran?: keyof typeof OVERRUNS;
}

/** The sandbox failed to load or start, which is never the pilot's fault. */
class SandboxDown extends Error {
  constructor() {
    super("Pilots cannot be run just now. Check the connection, and try again.");
  }
}

/** A frame, and the port to a worker in it that waits for a round. */
interface Berth {
  frame: Frame;
  port: MessagePort;
}

export class Sandbox {
  private berths = new Map<LanguageId, Promise<Berth>>();
  private lastFlight: Promise<unknown> = Promise.resolve();

  constructor(readonly supplies: Supplies) {}

  /** A sandbox with supplies of its own, for a page that needs only one. */
  static open(platform: Platform, urls: SandboxUrls): Sandbox {
    return new Sandbox(new Supplies(platform, urls));
  }

  /** Starts a worker, so that the next round can begin at once. */
  async prepare(language: LanguageId): Promise<void> {
    await this.berthFor(language);
  }

  /** Flies one round after any that are waiting. It throws if `until` aborts. */
  fly(language: LanguageId, request: FlightRequest, until: AbortSignal): Promise<Flown> {
    const flight = this.lastFlight.then(async () => {
      const flown = await this.flyAlone(language, request, until) ??
        await this.flyAlone(language, request, until);
      return flown ?? Promise.reject(new SandboxDown());
    });
    this.lastFlight = flight.catch(() => {});
    return flight;
  }

  close(): void {
    for (const berth of this.berths.values()) berth.then(({ frame }) => frame.close(), () => {});
    this.berths.clear();
  }

  /** Returns undefined if the worker had died before the round. */
  private async flyAlone(
    language: LanguageId,
    request: FlightRequest,
    until: AbortSignal,
  ): Promise<Flown | undefined> {
    until.throwIfAborted();
    const { frame, port } = await this.berthFor(language);
    until.throwIfAborted();
    const flown: Flown = { tick: -1, inputs: [], ...noNotes() };
    port.postMessage(request);
    const end = await follow(port, flown, this.supplies.pace, until);
    if (end === "done" && IS_REUSED[language]) return flown;
    port.close();
    if (end === "done") {
      this.startWorker(language, frame);
      return flown;
    }
    const isAlive = end === "aborted" || await frame.endWorker();
    // A busy worker runs on for seconds after it is told to end, but not once its frame has gone.
    this.close();
    until.throwIfAborted();
    if (end === "never started" || end === "aborted") return undefined;
    const overran = isAlive ? end : "memory";
    const text = `Soon after tick ${flown.tick} the pilot ${OVERRUNS[overran]}.`;
    return { ...flown, overran, pilotError: { text, cause: overran } };
  }

  private berthFor(language: LanguageId): Promise<Berth> {
    return this.berths.get(language) ?? this.startWorker(language);
  }

  private startWorker(language: LanguageId, open?: Frame): Promise<Berth> {
    const { supplies } = this;
    const opening = Promise.resolve(open ?? Frame.open(supplies.pace));
    const berth = Promise.all([opening, supplies.for(language)])
      .then(async ([frame, supply]) => ({ frame, port: await frame.startWorker(supply) }))
      .catch(() => Promise.reject(new SandboxDown()));
    this.berths.set(language, berth);
    berth.catch(() => {
      opening.then((frame) => frame.close(), () => {});
      if (this.berths.get(language) === berth) this.berths.delete(language);
    });
    return berth;
  }
}

type End = "done" | "never started" | "silent" | "slow" | "aborted";

/** Adds the worker's reports to `flown`, until the round ends or must be ended. */
function follow(port: MessagePort, flown: Flown, pace: Pace, until: AbortSignal): Promise<End> {
  let finish: (end: End) => void;
  const ending = new Promise<End>((resolve) => finish = resolve);
  let silentMs = 0;
  const hasBegun = () => flown.tick >= 0;
  pace.watch((ms) => (silentMs += ms) > (hasBegun() ? answerSeconds * 1000 : BEGIN_MS), ending)
    .then(() => finish(hasBegun() ? "silent" : "never started"), () => finish("never started"));
  const abort = () => finish("aborted");
  until.addEventListener("abort", abort);
  port.onmessage = ({ data: report }: MessageEvent<Report>) => {
    // A line in the log is no answer.
    if (report.tick > flown.tick) silentMs = 0;
    flown.tick = report.tick;
    flown.pilotError = report.pilotError;
    flown.isFlooded ||= report.isFlooded;
    flown.inputs.push(...report.inputs);
    flown.logs.push(...report.logs);
    flown.strokes.push(...report.strokes);
    if (report.spentMs > roundSeconds * 1000) finish("slow");
    if (report.isLast) finish("done");
  };
  return ending.finally(() => until.removeEventListener("abort", abort));
}
