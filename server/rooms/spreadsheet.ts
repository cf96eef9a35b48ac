import { stringify } from "csv-stringify/sync";
import { courseOfRun } from "../runs/courses.ts";
import { resultsOf } from "./results.ts";
import type { Snapshot } from "./rooms.ts";

/** A row for each member, best first. One who never finished a heat has no score in it. */
export function spreadsheetOf(snapshot: Snapshot): string {
  const { entries, standings } = resultsOf(snapshot);
  const heats = snapshot.room.heats.map((heat) => ({ ...courseOfRun(heat), heat: heat.heat }));
  const header = heats.flatMap(({ heat, game, rankings }) =>
    [
      ...rankings.map(({ label, unit }) => `${label.toLowerCase()}${unit ? ` (${unit})` : ""}`),
      "tries",
      "points",
    ].map((column) => `Heat ${heat} ${game.title}: ${column}`)
  );
  const byMember = heats.map(({ heat }) =>
    new Map(entries.get(heat)!.map((each) => [each.member, each]))
  );
  const rows = standings.map(({ rank, member, name, points }) => {
    const cells = heats.flatMap(({ rankings }, i) => {
      const entry = byMember[i].get(member);
      const score = rankings.map(({ field }) => entry?.score[field]);
      return [...score, entry?.tries ?? 0, entry?.points ?? 0];
    });
    return [points > 0 ? rank : undefined, name, ...cells, points];
  });
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  const options = { bom: true, escape_formulas: true, quoted_string: true } as const;
  return stringify([["Place", "Name", ...header, "Total"], ...rows], {
    ...options,
    record_delimiter: "windows",
  });
}
