// A worker's side of one round: it tells the page how the flight goes.

import { onDrawing } from "../../game/drawing.ts";
import type { Inputs } from "../../game/replay.ts";
import type { PilotError } from "./errors.ts";
import { Flight, type FlightPlan } from "./flight.ts";
import { Notebook, type Notes } from "./notes.ts";
import { realNow, Speedometer } from "./standard-time.ts";

export interface FlightRequest extends FlightPlan {
  source: string;
}

/** A worker's first message, once it can take a request. */
export interface Ready {
  /** What the next worker can start from. */
  image?: Uint8Array;
}

/** A report holds what is new since the last, so a round that is cut short can still be watched. */
export interface Report extends Notes {
  tick: number;
  /** The standard ms that the round has taken, measured on the pilot's own thread. */
  spentMs: number;
  inputs: Inputs;
  isLast?: boolean;
  pilotError?: PilotError;
}

const REPORT_TICKS = 30;
const REPORT_MS = 100;
/** Most rounds are over before this, and are not worth a measurement. */
const UNMEASURED_MS = 400;

export class Reporter {
  readonly flight: Flight;
  private notebook = new Notebook(() => this.flight.tick);
  private sentInputs = 0;
  private speedometer = new Speedometer();
  private lappedAt = 0;
  private realMs = 0;
  private spentMs = 0;

  constructor(plan: FlightPlan, private port: MessagePort) {
    this.flight = new Flight(plan, true, () => {
      if (realNow() - this.lappedAt > REPORT_MS) this.lap();
      else if (this.flight.tick % REPORT_TICKS === 0) this.send();
    });
    onDrawing((stroke) => this.notebook.draw(stroke));
  }

  /** The pilot's time counts from here. */
  begin(): void {
    this.lappedAt = realNow();
    this.send();
  }

  /** A line is sent at once, since the next thing that the pilot does may be to hang. */
  log(values: unknown[]): void {
    if (this.notebook.log(values)) this.send();
  }

  end(pilotError?: PilotError): void {
    this.send({ isLast: true, pilotError });
  }

  private lap(): void {
    this.realMs += realNow() - this.lappedAt;
    if (this.realMs > UNMEASURED_MS) this.spentMs = this.realMs * this.speedometer.measure(1);
    this.send();
    this.lappedAt = realNow();
  }

  private send(ending?: Pick<Report, "isLast" | "pilotError">): void {
    const { tick, play: { inputs } } = this.flight;
    const news = {
      tick,
      spentMs: this.spentMs,
      inputs: inputs.slice(this.sentInputs),
      ...this.notebook.take(),
    };
    this.port.postMessage({ ...news, ...ending } satisfies Report);
    this.sentInputs = inputs.length;
  }
}
