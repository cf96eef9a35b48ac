// Brings a cached room up to date from a list of what has changed, so that a run costs the same in
// a room of any size.

import type { Database } from "../store/database.ts";
import { lastPartOf } from "../store/keys.ts";
import { countIn, NEWS_LIFE_MS, newsBetween } from "../store/news.ts";
import { roomKeys } from "./records.ts";
import { readTasks, type Snapshot, type Version } from "./snapshot.ts";

/** News younger than this has not been swept, even by a process whose clock differs. */
export const NEWS_TRUSTED_MS = NEWS_LIFE_MS / 2;

/** Applies a room's news to a snapshot. Undefined if the room is gone, or must be read whole. */
export async function caughtUp(
  store: Database,
  old: Snapshot,
  from: Version,
  to: Version,
): Promise<Snapshot | undefined> {
  const { code } = old.room;
  const news = await newsBetween(store, roomKeys.news(code), countIn(from), countIn(to));
  if (!news) return undefined;
  const { ofRuns = [], others = [] } = Object.groupBy(
    news,
    ({ value }) => value.run ? "ofRuns" : "others",
  );
  const slots = [...new Set(others.flatMap(({ value }) => value.seat ?? []))];
  const settled = [...new Set(others.flatMap(({ value }) => value.final ?? []))];
  const [seen, reread, newFinals] = await Promise.all([
    others.some(({ value }) => !value.seat) ? store.get(roomKeys.room(code)) : old.seen,
    store.getMany(slots.map((slot) => roomKeys.seat(code, slot))),
    store.getMany(settled.map((heat) => roomKeys.final(code, heat))),
  ]);
  if (!seen.value) return undefined;

  const seats = new Map(old.seats.map((seat) => [lastPartOf(seat), seat]));
  const finals = new Map(old.finals);
  // A heat that is not final depends on the teams, the times and who is in the room.
  const tables = new Map(
    [...old.tables].filter(([heat]) => others.length === 0 || finals.has(heat)),
  );
  for (const [i, { value }] of newFinals.entries()) {
    if (value) finals.set(value.heat, value);
    else finals.delete(settled[i]);
    tables.delete(settled[i]);
  }
  for (const seat of reread) {
    const slot = lastPartOf(seat);
    for (const member of [seats.get(slot)?.value, seat.value]) {
      for (const heat in member?.results) tables.delete(Number(heat));
    }
    if (seat.versionstamp) seats.set(slot, seat);
    else seats.delete(slot);
  }
  for (const { value: { seat: slot, run }, versionstamp } of ofRuns) {
    const seat = seats.get(slot!);
    // A seat that was read after this run has it already.
    if (!seat || seat.versionstamp >= versionstamp) continue;
    const results = { ...seat.value.results, [run!.heat]: run!.result };
    seats.set(slot!, { key: seat.key, value: { ...seat.value, results }, versionstamp });
    tables.delete(run!.heat);
  }
  const room = seen.value;
  const isSame = room.teaching?.revision === old.room.teaching?.revision;
  const tasks = isSame ? old.tasks : await readTasks(store, room);
  return { room, seen, seats: [...seats.values()], tasks, finals, tables };
}
