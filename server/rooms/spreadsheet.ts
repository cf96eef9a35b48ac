import { stringify } from "csv-stringify/sync";
import type { Score } from "../../game/score.ts";
import { SKILLS } from "../../game/skill.ts";
import { timeText } from "../../protocol/calendar.ts";
import type { Placed, Tally } from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import { marksOf } from "./bot-results.ts";
import type { Heat } from "./records.ts";
import { entriesOf, graderFor, tallyOf } from "./results.ts";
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
  const memberColumn: Column = ["Member id", ({ member }) => member];
  const hasBots = room.heats.some(({ rounds }) => rounds);
  const columns: Column[] = [
    ["Place", ({ rank, points }) => points > 0 ? rank : undefined],
    ["Name", ({ name }) => name],
    ...hasBots || ids.values().some(Boolean) ? [idColumn] : [],
    ...hasBots ? [memberColumn] : [],
    ...teamColumns(season, "Team"),
    ...room.heats.flatMap((heat) => heatColumns(snapshot, heat)),
    ...(room.cups ?? []).flatMap((cup, i) =>
      cupColumns(tallyOf(snapshot, cup.cup), `Cup ${i + 1}${cup.title ? ` ${cup.title}` : ""}`)
    ),
    ["Total", ({ points }) => points],
  ];
  const rows = season.standings.map((row) => columns.map(([, cell]) => cell(row)));
  return stringify([columns.map(([heading]) => heading), ...rows], {
    // Without the byte order mark, Excel reads UTF-8 as the local code page.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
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
  const scores = (prefix: string, scoreOf: (row: Placed) => Score | undefined) =>
    rankings.map(({ label, unit, field }): Column => [
      `${of}: ${prefix}${label.toLowerCase()}${unit ? ` (${unit})` : ""}`,
      (row) => scoreOf(row)?.[field],
    ]);
  const points: Column = [`${of}: points`, (row) => own(row)?.points ?? 0];
  if (!heat.rounds) {
    return [...scores("", (row) => own(row)?.score), [
      `${of}: tries`,
      (row) => own(row)?.tries ?? 0,
    ], points];
  }
  const bots = new Map(
    snapshot.seats.map(({ value }) => [value.id, value.results[heat.heat]?.bot]),
  );
  const grade = graderFor(heat);
  const marks = ({ member }: Placed) => {
    const bot = bots.get(member);
    return bot?.ranAt ? marksOf(bot, grade) : undefined;
  };
  return [
    [
      `${of}: handed in (UTC)`,
      ({ member }) => bots.get(member) && timeText(bots.get(member)!.handedInAt),
    ],
    [`${of}: rounds finished, of ${heat.rounds}`, (row) => marks(row)?.finished],
    ...scores("median round’s ", (row) => marks(row)?.median?.score),
    [`${of}: errors`, (row) => marks(row)?.errors],
    ...Object.keys(SKILLS).map((skill, i): Column => [
      `${of}: rounds as good as the ${skill} bot`,
      (row) => marks(row)?.matched(i),
    ]),
    points,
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
