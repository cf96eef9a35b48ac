// A set of dates, kept as ranges of days in a row. A streak is then the last range, however many
// runs lie behind it.

import { dateOf, DAY_MS, dayOf, type Streak } from "../../protocol/calendar.ts";

/** In days since 1970, with both ends included. The ranges rise, and never touch. */
export type DayRanges = [first: number, last: number][];

export function withDates(ranges: DayRanges | null, dates: string[]): DayRanges {
  const all = [...ranges ?? [], ...dates.map(dayOf).map((day) => [day, day])];
  const merged: DayRanges = [];
  for (const [first, last] of all.sort((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return merged;
}

export function lastStreak(ranges: DayRanges | null): Streak | undefined {
  const range = ranges?.at(-1);
  return range && { days: range[1] - range[0] + 1, last: dateOf(range[1] * DAY_MS) };
}
