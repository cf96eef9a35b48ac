// Which pupils need their teacher, and why.

import type { TaskProgress } from "../../../protocol/tasks.ts";
import type { Row } from "./class-watch.ts";

/** This many runs in a row, with an error in the last or else without. */
const STUCK_AFTER = { error: 3, shortfall: 6 };
const MANY = 3;

export interface Standing {
  /** The task that they touched last. */
  latest?: TaskProgress;
  /** The task on which they have asked for help, or else are stuck. */
  need?: { is: "help" | "stuck"; on: TaskProgress };
}

export function standingOf({ tasks }: Row): Standing {
  const [latest] = tasks.filter(({ at }) => at !== undefined).sort((a, b) => b.at! - a.at!);
  const asking = tasks.find(({ help }) => help !== undefined);
  if (asking) return { latest, need: { is: "help", on: asking } };
  const isStuck = latest && !latest.passed &&
    (latest.fails ?? 0) >= STUCK_AFTER[latest.error ? "error" : "shortfall"];
  return { latest, need: isStuck ? { is: "stuck", on: latest } : undefined };
}

/** The error that most pupils have just now, if many have it. In a small class two are many. */
export function sharedError(rows: Row[]): { error: string; names: string[] } | undefined {
  const names = new Map<string, string[]>();
  for (const row of rows) {
    const error = standingOf(row).latest?.error;
    if (error) names.set(error, [...names.get(error) ?? [], row.name]);
  }
  const [most] = [...names].sort(([, a], [, b]) => b.length - a.length);
  const least = Math.min(MANY, Math.max(rows.length / 2, 2));
  return most?.[1].length >= least ? { error: most[0], names: most[1] } : undefined;
}

export function passesOf(rows: Row[], { task }: { task: string }): number {
  return rows.filter(({ tasks }) => tasks.some((each) => each.task === task && each.passed)).length;
}
