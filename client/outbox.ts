// A finished run waits here until the server has given a verdict on it.
//
// Each has a storage key of its own, so that tabs cannot overwrite each other's. Two tabs may both
// send one run, which the server takes as once.

import { type Signal, signal } from "@preact/signals";
import type { Inputs } from "../game/replay.ts";
import type { Score } from "../game/score.ts";
import { backoffMs, post, type Receipt } from "./api.ts";
import { keysStarting, load, remove, save } from "./storage.ts";

const KEY = "run:";
/** A ticket's life. A run that never got a name is of no use after it. */
const UNNAMED_LIFE_MS = 24 * 60 * 60 * 1000;

export interface Run {
  ticket: string;
  inputs: Inputs;
  score: Score;
  /** Only until the server knows one, so that an old run cannot undo a later rename. */
  name?: string;
  /** When it began to wait for a name. */
  unnamedSince?: number;
}

export type Status =
  | { is: "unnamed"; detail?: string }
  | { is: "sending" }
  | { is: "waiting"; stored: boolean }
  | { is: "saved"; receipt: Receipt }
  | { is: "refused"; detail: string };

export interface Parcel {
  run: Run;
  status: Signal<Status>;
}

export class Outbox {
  /** Those without a verdict, oldest first. */
  readonly parcels: Signal<Parcel[]> = signal([]);
  /** The latest to get one. */
  readonly settled: Signal<Parcel | undefined> = signal();
  /** Typed, and not yet accepted. */
  private name?: string;
  private busy = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `named` says whether the server knows the player's name. */
  constructor(private named: boolean) {}

  /** Takes up what earlier pages left. */
  open(): void {
    const runs: Run[] = [];
    for (const key of keysStarting(KEY)) {
      const run = load(key) as Run | undefined;
      const sound = run && key === KEY + run.ticket && Array.isArray(run.inputs);
      if (sound && !(Date.now() - run.unnamedSince! > UNNAMED_LIFE_MS)) runs.push(run);
      else remove(key);
    }
    if (!this.named) this.name = runs.find((run) => run.name)?.name;
    for (const run of runs) this.add(run);
    addEventListener("online", () => this.flush());
  }

  add(run: Run): Parcel {
    const parcel: Parcel = { run, status: signal({ is: "sending" }) };
    this.parcels.value = [...this.parcels.value, parcel];
    this.address(parcel);
    this.flush();
    return parcel;
  }

  /** The player may have given their name in another tab since this page was sent. */
  async checkName(): Promise<void> {
    if (this.named || this.name) return;
    const me = await fetch("/api/me").then((response) => response.json()).catch(() => null);
    if (!me?.name || this.name) return;
    this.named = true;
    this.sign();
  }

  /** Sends every run that was waiting for a name. */
  sign(name?: string): void {
    this.name = name;
    for (const parcel of this.parcels.value) this.address(parcel);
    this.flush();
  }

  async flush(): Promise<void> {
    const parcel = this.parcels.value.find(({ run }) => !run.unnamedSince);
    if (this.busy || !parcel) return;
    clearTimeout(this.timer);
    const { ticket, inputs, score, name } = parcel.run;
    this.busy = true;
    // A retry stays "waiting", so that a screen reader does not hear of each one.
    const { value, refusal } = await post<Receipt>("/api/scores", { ticket, inputs, score, name });
    this.busy = false;

    if (value?.runId) {
      this.named = true;
      if (name === this.name) this.name = undefined;
      this.settle(parcel, { is: "saved", receipt: value });
    } else if (refusal?.code === "bad-name") {
      this.named = false;
      this.name = undefined;
      for (const each of this.parcels.value) this.address(each, name && refusal.detail);
    } else if (refusal) {
      this.settle(parcel, { is: "refused", detail: refusal.detail });
    } else {
      for (const { run, status } of this.parcels.value) {
        if (!run.unnamedSince) status.value = { is: "waiting", stored: !!load(KEY + run.ticket) };
      }
      this.timer = setTimeout(() => this.flush(), backoffMs(++this.failures));
      return;
    }
    this.failures = 0;
    this.flush();
  }

  /** Gives a run the name to go under, or holds it back for want of one. */
  private address({ run, status }: Parcel, detail?: string): void {
    const unnamed = !this.named && !this.name;
    run.name = this.name;
    run.unnamedSince = unnamed ? run.unnamedSince ?? Date.now() : undefined;
    status.value = unnamed ? { is: "unnamed", detail } : { is: "sending" };
    save(KEY + run.ticket, run);
  }

  private settle(parcel: Parcel, status: Status): void {
    remove(KEY + parcel.run.ticket);
    parcel.status.value = status;
    this.parcels.value = this.parcels.value.filter((each) => each !== parcel);
    this.settled.value = parcel;
  }
}
