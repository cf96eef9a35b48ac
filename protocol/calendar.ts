// Dates are UTC everywhere, and weeks are ISO weeks.

export const DAY_MS = 24 * 60 * 60 * 1000;

/** A player's calendar of dailies goes back this far, which is whole weeks. */
export const CALENDAR_DAYS = 28;

/** Writes a date as "2026-12-25". */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Writes a time as "2026-12-25 19:30". */
export function timeText(time: number): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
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

/** Writes "2026-W52". A week starts on Monday, and belongs to the year that its Thursday is in. */
export function weekOf(time: number): string {
  const thursday = Date.parse(mondayOf(dateOf(time))) + 3 * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year, 0, 1)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** The Monday of the week that a date is in. */
export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

/** Days in a row on which a daily challenge was played, and the last of them. */
export interface Streak {
  days: number;
  last: string;
}

/** A streak lasts until a whole day has been missed. */
export function streakOn(today: string, streak: Streak | undefined): number {
  return streak && streak.last >= addDays(today, -1) ? streak.days : 0;
}

/** The number of days since 1970. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

/** The daily challenges are numbered from the first day of 2026. */
export function dailyNumber(date: string): number {
  return dayOf(date) - dayOf("2025-12-31");
}
