// What the database holds for whoever runs the site.

import { keyOf } from "../leaderboard/records.ts";
import type { Key } from "../leaderboard/store.ts";
import type { ReportRequest } from "../protocol/requests.ts";

export interface Report {
  runId: string;
  /** When it was last reported. */
  at: number;
  /** By a hash of the reporter and the run, which tells a repeat and names nobody. */
  reasons: Record<string, ReportRequest["reason"]>;
}

/** A line of the log. It holds ids and no names, so that erasing a player erases their name. */
export interface Deed {
  id: string;
  at: number;
  action: string;
  /** A run's id, a player's, or a room's code. */
  subject: string;
  by: "page" | "command";
}

export const adminKeys = {
  report: (...id: [runId?: string]): Key<Report> => keyOf("report", id),
  deed: (...path: [at?: number, id?: string]): Key<Deed> => keyOf("deed", path),
  /** When a link or a session ends, under the hash of its secret. Backups leave these out. */
  access: (...path: [kind?: "link" | "session", hash?: string]): Key<number> =>
    keyOf("admin-access", path),
};
