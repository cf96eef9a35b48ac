// Restores one room's final results. It adds places that the stored results lack, as when the
// database had been put back to an older backup, and never one for a member who has left.

import { heatNumbered } from "../rooms/heats/heats.ts";
import { rulesOfHeat } from "../rooms/heats/kinds.ts";
import { type Departure, type FinalResult, roomKeys } from "../rooms/records.ts";
import { amendFinal, MOVE_PLACES, writeFinal } from "../rooms/results/finals.ts";
import { membersOf, rowsOf } from "../rooms/results/results.ts";
import { readRoom } from "../rooms/snapshot.ts";
import { startJob } from "../store/jobs.ts";
import { AS_SERVER, type Store } from "../store/store.ts";

export class ResultRestorer {
  /** The members who have been given runs, by the heat's number. */
  private newcomers = new Map<number, Set<string>>();

  /** `departures` are by member, and `settled` are the heats that were final before the restore. */
  private constructor(
    private store: Store,
    private code: string,
    readonly departures: Map<string, Departure>,
    private settled: Set<number>,
  ) {}

  static async open(store: Store, code: string): Promise<ResultRestorer> {
    const departures = await store.values(roomKeys.departure(code));
    const settled = new Set((await store.lastParts(roomKeys.final(code))).map(Number));
    return new ResultRestorer(
      store,
      code,
      new Map(departures.map((each) => [each.member, each])),
      settled,
    );
  }

  addFinal(final: FinalResult): Promise<void> {
    return this.store.transact(AS_SERVER, async (tx) => {
      const stored = await tx.get(roomKeys.final(this.code, final.heat));
      if (!stored || !this.settled.has(final.heat)) return writeFinal(tx, final);
      amendFinal(tx, stored, final.rows.filter(({ member }) => !this.departures.has(member)));
    });
  }

  /** Restores a departure, unless the database already has one for that member. */
  async addDeparture(departure: Departure): Promise<void> {
    if (this.departures.has(departure.member)) return;
    const key = roomKeys.departure(this.code, departure.member);
    await this.store.transact(AS_SERVER, (tx) => tx.set(key, departure));
    this.departures.set(departure.member, departure);
  }

  /** Moves the places of a member who has another seat, after a joining of seats or a rejoin. */
  async movePlaces(from: string, to: string): Promise<void> {
    const { code } = this;
    await this.store.transact(AS_SERVER, (tx) => startJob(tx, MOVE_PLACES, { code, from, to }));
  }

  /** Notes a restored run, to amend its final result. `backedUpId` is the backup's member id. */
  noteRun(heat: number, member: string, backedUpId: string): void {
    if (!this.settled.has(heat) || this.departures.has(backedUpId)) return;
    this.newcomers.set(heat, (this.newcomers.get(heat) ?? new Set()).add(member));
  }

  async finish(): Promise<void> {
    const { snapshot } = this.newcomers.size > 0 ? await readRoom(this.store, this.code) : {};
    if (!snapshot) return;
    for (const [number, ids] of this.newcomers) {
      const heat = heatNumbered(snapshot.room, number);
      const members = membersOf(snapshot)
        .filter(({ id, results }) =>
          ids.has(id) && results[number].tries >= rulesOfHeat(heat).runsNeeded
        );
      await this.store.transact(AS_SERVER, async (tx) => {
        const final = await tx.get(roomKeys.final(this.code, number));
        if (final) amendFinal(tx, final, rowsOf(snapshot.room, heat, members));
      });
    }
  }
}
