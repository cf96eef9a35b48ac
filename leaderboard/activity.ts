// How much is played, as counters for each day. They hold numbers alone: whether a run is its
// player's first of the day is read from the runs that they have anyway.
//
// A counter is named "plays" or "players", then maybe a game, and then maybe a mode.

import { addDays, dateOf } from "../protocol/calendar.ts";
import { keys, RECENT_RUNS, type RunSummary } from "./records.ts";
import type { Commit, Store } from "./store.ts";
import { addTo, numberIn } from "./tally.ts";

const CHARTED_DAYS = 30;

/** The counters of players that a run adds to. */
type Firsts = string[];

/** By date, and then by the counter's name. */
export type Activity = Map<string, Map<string, number>>;

export async function firstsOf(
  store: Store,
  run: RunSummary,
  recent: RunSummary[],
): Promise<Firsts> {
  const { playerId, game, mode, at } = run;
  const thatDay = (runs: RunSummary[]) => runs.filter((other) => dateOf(other.at) === dateOf(at));
  const isAlike = (other: RunSummary) => other.game === game && other.mode === mode;
  let earlier = thatDay(recent);
  if (earlier.length === RECENT_RUNS && !earlier.some(isAlike)) {
    earlier = [...earlier, ...thatDay(await store.values(keys.played(playerId, game)))];
  }
  const hasPlayed = {
    players: earlier.some((other) => !other.bot),
    [`players ${game}`]: earlier.some((other) => !other.bot && other.game === game),
    [`players ${game} ${mode}`]: earlier.some((other) => !other.bot && isAlike(other)),
  };
  return Object.keys(hasPlayed).filter((name) => !hasPlayed[name]);
}

/** Runs in rooms and by bots are counted apart, and their players are not. */
export function countPlay(
  commit: Commit,
  { game, mode, at }: Pick<RunSummary, "game" | "mode" | "at">,
  kind: Firsts | "rooms" | "bots",
): void {
  const names = Array.isArray(kind)
    ? [`plays ${game} ${mode}`, ...kind]
    : [`plays ${game} ${kind}`];
  for (const name of names) addTo(commit, keys.activity(dateOf(at), name), 1);
}

/** The dates that a host is shown, the oldest first. */
export function chartedDates(now: number): string[] {
  return Array.from({ length: CHARTED_DAYS }, (_, i) => addDays(dateOf(now), i + 1 - CHARTED_DAYS));
}

export async function readActivity(store: Store, from?: string): Promise<Activity> {
  const activity: Activity = new Map();
  for await (const counter of store.scan(keys.activity(), from ? keys.activity(from) : undefined)) {
    const [, date, name] = counter.key.map(String);
    activity.set(date, (activity.get(date) ?? new Map()).set(name, numberIn(counter)));
  }
  return activity;
}

/** A day's plays in the arcade, in a game or in one mode. Only the last includes bots'. */
export function playsIn(day: Map<string, number> | undefined, ...part: string[]): number {
  const stem = ["plays", ...part, ""].join(" ");
  return [...day ?? []]
    .filter(([name]) => `${name} ` === stem || (name.startsWith(stem) && !name.endsWith(" bots")))
    .reduce((sum, [, count]) => sum + count, 0);
}

export function playersIn(day: Map<string, number> | undefined, ...part: string[]): number {
  return day?.get(["players", ...part].join(" ")) ?? 0;
}
