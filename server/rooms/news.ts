// Brings a cached room up to date from a list of what has changed, so that a run costs the same in
// a room of any size. The version counts the changes, which shows when the list is complete.

import type { Database } from "../store/database.ts";
import { lastPartOf, numberIn, type Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { type News, roomKeys } from "./records.ts";
import type { Snapshot, Version } from "./snapshot.ts";

const NEWS_LIFE_MS = 60 * 60_000;
/** News younger than this has not been swept, even by a process whose clock differs. */
export const NEWS_TRUSTED_MS = NEWS_LIFE_MS / 2;
/** Extra lines to read, since news sorts by when it was written and not quite by commit order. */
const SLACK = 3;
const LONGEST_LIST = 500;

/** Applies a room's news to a snapshot. Undefined if the room is gone, or must be read whole. */
export async function caughtUp(
  store: Database,
  old: Snapshot,
  from: Version,
  to: Version,
): Promise<Snapshot | undefined> {
  const { code } = old.room;
  const news = await newsBetween(store, code, from, to);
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
  return { room: seen.value, seen, seats: [...seats.values()], finals, tables };
}

/** The news between two versions, in commit order. Undefined if not all of it can be found. */
async function newsBetween(
  store: Database,
  code: string,
  from: Version,
  to: Version,
): Promise<Stored<News>[] | undefined> {
  const missed = numberIn(to) - numberIn(from);
  for (let limit = missed + SLACK; missed > 0 && limit <= LONGEST_LIST; limit *= 4) {
    const latest = await store.list(roomKeys.news(code), { limit, reverse: true });
    const news = latest
      .filter(({ versionstamp }) =>
        versionstamp > from.versionstamp! && versionstamp <= to.versionstamp!
      )
      .sort((a, b) => a.versionstamp < b.versionstamp ? -1 : 1);
    if (news.length === missed) return news;
    if (latest.length < limit) break;
  }
}

/** Deletes expired news, and returns the codes of the rooms that it was about. */
export async function deleteOldNews(store: Store): Promise<Set<string>> {
  const old: Deno.KvKey[] = [];
  for await (const { key } of store.scan(roomKeys.news())) {
    if (Number(key[2]) < store.now() - NEWS_LIFE_MS) old.push(key);
  }
  await store.transactInBatches(
    AS_SERVER,
    old,
    (tx, keys) => keys.forEach((key) => tx.delete(key)),
  );
  return new Set(old.map(([, code]) => String(code)));
}
