// Dates are UTC everywhere, and weeks are ISO weeks.

export const DAY_MS = 24 * 60 * 60 * 1000;

/** As "2026-12-25". */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dateOf(time) === text;
}

export function addDays(date: string, days: number): string {
  return dateOf(Date.parse(date) + days * DAY_MS);
}

export function msUntilTomorrow(time: number): number {
  return DAY_MS - time % DAY_MS;
}

/** As "2026-W52". A week starts on Monday, and belongs to the year that its Thursday is in. */
export function weekOf(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  const thursday = time + (3 - daysSinceMonday) * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** The days in a row that end today, or yesterday while today is still to be played. */
export function streakOf(dates: ReadonlySet<string>, today: string): number {
  const last = dates.has(today) ? today : addDays(today, -1);
  let days = 0;
  while (dates.has(addDays(last, -days))) days++;
  return days;
}
