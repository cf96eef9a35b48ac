// What the player has done and the server has yet to accept: finished runs, and a first name.
//
// Each run has a storage key of its own, so that tabs cannot overwrite each other's. Two tabs may
// both send one run, which the server counts once. A run never carries a name, so it cannot undo a
// rename. Runs and names both say whose they are, so neither can pass to the next person at this
// browser.

import { type Signal, signal } from "@preact/signals";
import type { Score } from "../../game/ranking.ts";
import type { Inputs } from "../../game/replay.ts";
import type { ProblemCode } from "../../protocol/problem.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { Receipt } from "../../protocol/responses.ts";
import { type Claims, readClaims } from "../../protocol/ticket.ts";
import type { Saved } from "../saved.ts";

const RUN = "run:";
const REFUSED = "refused:";
const NAME = "name";
const REFUSED_NAME = "name-refused";

export interface UnsentRun {
  ticket: string;
  inputs: Inputs;
  score: Score;
  raced?: ScoreRequest["raced"];
}

export interface UnsentName {
  playerId: string;
  name: string;
}

/** A name that the server turned down. It is kept, since its page may have been left by then. */
export interface RefusedName extends UnsentName {
  reason: string;
}

type Status =
  | { is: "sending" }
  | { is: "waiting" }
  | { is: "saved"; receipt: Receipt }
  | { is: "refused"; code: ProblemCode };

/** A run on its way, and what has become of it. */
export interface TrackedRun {
  run: UnsentRun;
  claims: Claims;
  status: Signal<Status>;
  /** Whether the run is in storage, and so would outlast this page. */
  stored: boolean;
  attempts: number;
}

/** A run that the server turned down. It is kept until the player has been told. */
export interface RefusedRun {
  ticket: string;
  code: ProblemCode;
}

export class Outbox {
  /** The runs without a verdict, oldest first. */
  readonly pending: Signal<TrackedRun[]> = signal([]);
  readonly refusedRuns: Signal<RefusedRun[]> = signal([]);
  readonly name: Signal<UnsentName | undefined> = signal();
  readonly refusedName: Signal<RefusedName | undefined> = signal();

  constructor(private saved: Saved) {}

  /** Loads what earlier pages and other tabs have left in storage. */
  adopt(): void {
    for (const ticket of this.saved.keysUnder(RUN)) {
      const run = this.saved.read(RUN + ticket);
      if (!isRun(run) || run.ticket !== ticket) {
        this.saved.remove(RUN + ticket);
      } else if (!this.pending.value.some((tracked) => tracked.run.ticket === ticket)) {
        // A run that the first release stored may carry a name.
        if (run.name) this.setName({ playerId: readClaims(ticket).playerId, name: run.name });
        this.add({ ticket, inputs: run.inputs, score: run.score, raced: run.raced });
      }
    }
    const name = this.saved.read(NAME);
    if (isName(name)) this.name.value = name;
    this.refusedRuns.value = this.saved.keysUnder(REFUSED)
      .map((ticket) => ({ ticket, code: this.saved.read(REFUSED + ticket) as ProblemCode }));
  }

  /** Takes over a refusal from the page before, so that it is told of once more and no further. */
  adoptRefusedName(): void {
    const refused = this.saved.read(REFUSED_NAME);
    if (isName(refused)) this.refusedName.value = refused as RefusedName;
    this.saved.remove(REFUSED_NAME);
  }

  add(run: UnsentRun): TrackedRun {
    const known = this.pending.value.find((tracked) => tracked.run.ticket === run.ticket);
    if (known) return known;
    const stored = this.saved.write(RUN + run.ticket, run);
    const status = signal<Status>({ is: "sending" });
    const tracked = { run, claims: readClaims(run.ticket), status, stored, attempts: 0 };
    this.pending.value = [...this.pending.value, tracked];
    return tracked;
  }

  /** Sends a saved run again, for a receipt that is up to date. */
  requeue(tracked: TrackedRun): void {
    if (!this.pending.value.includes(tracked)) {
      this.pending.value = [...this.pending.value, tracked];
    }
  }

  /** The run with the fewest tries, so that one which always fails does not hold up the rest. */
  next(): TrackedRun | undefined {
    return [...this.pending.value].sort((a, b) => a.attempts - b.attempts)[0];
  }

  /** The runs that the server is not known to have. */
  get unsaved(): TrackedRun[] {
    return this.pending.value.filter(({ status }) => status.value.is !== "saved");
  }

  markWaiting(): void {
    // The status is not set again on each retry, so that a screen reader does not hear of each.
    for (const { status } of this.pending.value) {
      if (status.value.is === "sending") status.value = { is: "waiting" };
    }
  }

  settle(tracked: TrackedRun, status: Status): void {
    const { ticket } = tracked.run;
    this.saved.remove(RUN + ticket);
    this.pending.value = this.pending.value.filter((each) => each !== tracked);
    tracked.status.value = status;
  }

  refuse(tracked: TrackedRun, code: ProblemCode): void {
    const { ticket } = tracked.run;
    // A run that another tab has dealt with is that tab's to report.
    const isOurs = !tracked.stored || this.saved.read(RUN + ticket) !== undefined;
    if (isOurs && tracked.status.value.is !== "saved") {
      this.saved.write(REFUSED + ticket, code);
      this.refusedRuns.value = [...this.refusedRuns.value, { ticket, code }];
    }
    this.settle(tracked, { is: "refused", code });
  }

  /** Forgets a refused run, once the player has read why it was refused. */
  dismiss(ticket: string): void {
    this.saved.remove(REFUSED + ticket);
    this.refusedRuns.value = this.refusedRuns.value.filter((loss) => loss.ticket !== ticket);
  }

  /** Sets the name that waits, or else takes it away, with the `refused` that says why if it was. */
  setName(name: UnsentName | undefined, refused?: RefusedName): void {
    this.name.value = name;
    this.refusedName.value = refused;
    for (const [key, value] of [[NAME, name], [REFUSED_NAME, refused]] as const) {
      if (value) this.saved.write(key, value);
      else this.saved.remove(key);
    }
  }

  /** Drops the name and the runs of any other player, since they can never be sent. */
  keepOnly(playerId?: string): void {
    const name = this.name.value ?? this.refusedName.value;
    if (name && name.playerId !== playerId) this.setName(undefined);
    for (const tracked of this.pending.value) {
      if (tracked.claims.playerId !== playerId) this.refuse(tracked, "bad-ticket");
    }
  }
}

function isRun(value: unknown): value is UnsentRun & { name?: string } {
  const { ticket, inputs, score } = Object(value);
  return typeof ticket === "string" && Array.isArray(inputs) && !!score;
}

function isName(value: unknown): value is UnsentName {
  const { playerId, name } = Object(value);
  return typeof playerId === "string" && typeof name === "string";
}
