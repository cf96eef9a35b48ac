// The live rounds that this process serves, and the sockets that listen to each.

import { setTimeout as sleep } from "node:timers/promises";
import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { stageOf } from "../../../protocol/heats.ts";
import type { LiveNews } from "../../../protocol/live.ts";
import { Problem } from "../../../protocol/problem.ts";
import { BoundedMap } from "../../store/bounded-map.ts";
import { heatNumbered } from "../heats/heats.ts";
import type { Rooms } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { Relay } from "./relay.ts";

const MAX_ROUNDS = 50;
/** Moves are passed on in batches, since a message for each would be 40 × 40 for a crew. */
const BATCH_MS = 40;
/** How often moves go to the database and come from it, and so reach other processes. */
const SYNC_MS = 200;

export interface Listener {
  playerId: string;
  send(text: string): void;
  close(): void;
}

export class Relays {
  /** A relay that is pushed out goes on serving its listeners, as if from another process. */
  private relays = new BoundedMap<string, Relay>(MAX_ROUNDS);
  private listeners = new Map<Relay, Set<Listener>>();
  private startedAt: number;

  constructor(private rooms: Rooms) {
    this.startedAt = rooms.store.now();
  }

  /** A heat's relay, brought up to date. */
  async of(snapshot: Snapshot, number: string): Promise<Relay> {
    const heat = heatNumbered(snapshot.room, number);
    if (!isLiveHeat(heat)) throw new Problem("wrong-stage", "That heat is not live.");
    if (stageOf(heat, this.rooms.store.now()) === "coming") {
      throw new Problem("wrong-stage", "That heat has not opened yet.");
    }
    const name = `${snapshot.room.code} ${heat.id}`;
    const relay = this.relays.get(name) ?? new Relay(this.rooms, snapshot, heat, this.startedAt);
    this.relays.set(name, relay);
    await relay.sync();
    return relay;
  }

  /** Returns a function that stops the listening. */
  listen(relay: Relay, listener: Listener, isStopping: () => boolean): () => void {
    const listeners = this.listeners.get(relay) ?? new Set();
    listeners.add(listener);
    if (!this.listeners.has(relay)) {
      this.listeners.set(relay, listeners);
      this.broadcast(relay, listeners, isStopping);
      this.keepInSync(relay, listeners);
    }
    return () => listeners.delete(listener);
  }

  private async broadcast(
    relay: Relay,
    listeners: Set<Listener>,
    isStopping: () => boolean,
  ): Promise<void> {
    let told = { moves: relay.log.length, entrants: relay.entrants, isSealed: relay.isSealed };
    while (listeners.size > 0) {
      const { log, entrants, isSealed, now } = relay;
      // The whole round for each of a crew would be 20 MB, and nearly every page has it already.
      const news: LiveNews = isSealed !== told.isSealed
        ? { now, moves: [], entrants, checksum: relay.checksum }
        : {
          now,
          moves: log.from(told.moves),
          entrants: entrants === told.entrants ? undefined : entrants,
        };
      told = { moves: log.length, entrants, isSealed };
      const text = (news.moves.length > 0 || news.entrants) && JSON.stringify(news);
      for (const listener of listeners) {
        if (isStopping()) listener.close();
        else if (text) listener.send(text);
      }
      await sleep(BATCH_MS);
    }
    this.listeners.delete(relay);
  }

  /** It syncs once more after the last listener has left. An outage only delays it. */
  private async keepInSync(relay: Relay, listeners: Set<Listener>): Promise<void> {
    do {
      await sleep(SYNC_MS);
      await relay.sync().catch(() => {});
      for (const listener of listeners) if (!relay.isOpenTo(listener.playerId)) listener.close();
    } while (this.listeners.get(relay) === listeners);
  }
}
