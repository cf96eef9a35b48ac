import type { Course } from "../../game/course.ts";
import { challengeOf } from "../../game/medals.ts";
import { dailyNumber } from "../../protocol/calendar.ts";

/** Returns "Level 3, The Fords", or "Daily No. 359, Twin Forks". */
export function titleOf(course: Course, seed: number, date?: string): string {
  if (!date) return course.label;
  const twist = challengeOf(course, seed);
  return `Daily No. ${dailyNumber(date)}${twist ? `, ${twist.name}` : ""}`;
}
