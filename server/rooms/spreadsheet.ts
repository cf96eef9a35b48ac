import { stringify } from "csv-stringify/sync";
import type { Placed, Tally } from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import type { Heat } from "./records.ts";
import { entriesOf, tallyOf } from "./results.ts";
import type { Snapshot } from "./rooms.ts";

type Column = [heading: string, cell: (row: Placed) => string | number | undefined];

const written = new WeakMap<Snapshot, string>();

/** `pay` is called only if the room has changed since its last one. */
export function spreadsheetOf(snapshot: Snapshot, pay: () => void): string {
  if (!written.has(snapshot)) {
    pay();
    written.set(snapshot, write(snapshot));
  }
  return written.get(snapshot)!;
}

/** A row for each member, best first. Ids, teams and cups have columns only in a room that has any. */
function write(snapshot: Snapshot): string {
  const { room, seats } = snapshot;
  const season = tallyOf(snapshot);
  const ids = new Map(seats.map(({ value }) => [value.id, value.registerId]));
  const idColumn: Column = ["Id", ({ member }) => ids.get(member)];
  const columns: Column[] = [
    ["Place", ({ rank, points }) => points > 0 ? rank : undefined],
    ["Name", ({ name }) => name],
    ...ids.values().some(Boolean) ? [idColumn] : [],
    ...teamColumns(season, "Team"),
    ...room.heats.flatMap((heat) => heatColumns(snapshot, heat)),
    ...(room.cups ?? []).flatMap((cup, i) =>
      cupColumns(tallyOf(snapshot, cup.cup), `Cup ${i + 1}${cup.title ? ` ${cup.title}` : ""}`)
    ),
    ["Total", ({ points }) => points],
  ];
  const rows = season.standings.map((row) => columns.map(([, cell]) => cell(row)));
  // Without the byte order mark, Excel reads UTF-8 as the local code page.
  const options = { bom: true, escape_formulas: true, quoted_string: true } as const;
  return stringify([columns.map(([heading]) => heading), ...rows], {
    ...options,
    record_delimiter: "windows",
  });
}

function finderIn<Row extends Placed>(rows: Row[]): (row: Placed) => Row | undefined {
  const byMember = new Map(rows.map((row) => [row.member, row]));
  return ({ member }) => byMember.get(member);
}

/** One who never finished a heat has no score in it. */
function heatColumns(snapshot: Snapshot, heat: Heat): Column[] {
  const { game, rankings } = courseOfRun(heat);
  const own = finderIn(entriesOf(snapshot, heat));
  const of = `Heat ${heat.heat} ${game.title}${heat.practice ? " (practice)" : ""}`;
  return [
    ...rankings.map(({ label, unit, field }): Column => [
      `${of}: ${label.toLowerCase()}${unit ? ` (${unit})` : ""}`,
      (row) => own(row)?.score[field],
    ]),
    [`${of}: tries`, (row) => own(row)?.tries ?? 0],
    [`${of}: points`, (row) => own(row)?.points ?? 0],
  ];
}

function cupColumns(tally: Tally, of: string): Column[] {
  const own = finderIn(tally.standings);
  return [[`${of}: total`, (row) => own(row)?.points ?? 0], ...teamColumns(tally, `${of}: team`)];
}

function teamColumns({ standings, teams }: Tally, heading: string): Column[] {
  const own = finderIn(standings);
  return teams.length === 0 ? [] : [
    [heading, (row) => own(row)?.team],
    [`${heading} points`, (row) => teams.find(({ name }) => name === own(row)?.team)?.points],
  ];
}
