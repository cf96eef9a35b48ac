// Daily counters of plays and players. They hold only numbers: whether a run is its player's first
// of the day is read from that player's stored runs.
//
// A counter is named "plays" or "players", then maybe a game, and then maybe a mode.

import { levelIdOf } from "../../game/modes.ts";
import { addDays, dateOf } from "../../protocol/calendar.ts";
import { numberIn } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Played, runKeys } from "./records.ts";

const CHARTED_DAYS = 30;

/** By date, and then by the counter's name. */
export type Activity = Map<string, Map<string, number>>;

/** A mode's name in counters. All shared levels have one, so that a day's counters stay few. */
export function countedAs(mode: string): string {
  return levelIdOf(mode) ? "shared" : mode;
}

/** Counts a play. `kind` lists the player counters to add to. Rooms and bots are counted apart. */
export function countPlay(
  tx: Transaction,
  { game, mode, at }: Played,
  kind: string[] | "rooms" | "bots",
): void {
  const names = Array.isArray(kind)
    ? [`plays ${game} ${countedAs(mode)}`, ...kind]
    : [`plays ${game} ${kind}`];
  for (const name of names) tx.add(runKeys.activity(dateOf(at), name), 1);
  const levelId = levelIdOf(mode);
  if (levelId) tx.add(runKeys.plays(levelId), 1);
}

/** The dates that the admin is shown, the oldest first. */
export function chartedDates(now: number): string[] {
  return Array.from({ length: CHARTED_DAYS }, (_, i) => addDays(dateOf(now), i + 1 - CHARTED_DAYS));
}

export async function readActivity(store: Store, from?: string): Promise<Activity> {
  const activity: Activity = new Map();
  for await (
    const counter of store.scan(runKeys.activity(), from ? runKeys.activity(from) : undefined)
  ) {
    const [, date, name] = counter.key.map(String);
    activity.set(date, (activity.get(date) ?? new Map()).set(name, numberIn(counter)));
  }
  return activity;
}

/** A day's plays in the arcade, in a game or in one mode. Bots' plays count only as mode "bots". */
export function playsIn(day: Map<string, number> | undefined, ...part: string[]): number {
  const stem = ["plays", ...part, ""].join(" ");
  return [...day ?? []]
    .filter(([name]) => `${name} ` === stem || (name.startsWith(stem) && !name.endsWith(" bots")))
    .reduce((sum, [, count]) => sum + count, 0);
}

export function playersIn(day: Map<string, number> | undefined, ...part: string[]): number {
  return day?.get(["players", ...part].join(" ")) ?? 0;
}
