import { stringify } from "csv-stringify/sync";
import type { Score } from "../../../game/ranking.ts";
import { SKILLS } from "../../../game/skill.ts";
import { timeText } from "../../../protocol/calendar.ts";
import { byKind, isBotHeat } from "../../../protocol/heat-kinds.ts";
import { unfinishedText } from "../../../protocol/heats.ts";
import { MEMBER_DETAILS } from "../../../protocol/member-details.ts";
import type { Placed, Tally } from "../../../protocol/rooms.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { mapInSlices } from "../../store/slices.ts";
import { finalMarksOf } from "../bots/bot-results.ts";
import type { BotHeat, Heat } from "../records.ts";
import type { Snapshot } from "../snapshot.ts";
import { graderFor, tableOf } from "./results.ts";
import { tallyOf } from "./standings.ts";

type Column = [heading: string, cell: (row: Placed) => string | number | undefined];
/** Makes a column for each part of a score. */
type ScoreColumns = (prefix: string, scoreOf: (row: Placed) => Score | undefined) => Column[];

const FORMAT = { escape_formulas: true, quoted_string: true, record_delimiter: "windows" } as const;

export interface Spreadsheet {
  text: string;
  isFinal: boolean;
}

const written = new WeakMap<Snapshot, { status: string; text: Promise<string> }>();

/** A room's results as CSV. `pay` is called only if the cached text is out of date. */
export async function spreadsheetOf(
  snapshot: Snapshot,
  now: number,
  pay: () => void,
): Promise<Spreadsheet> {
  const season = await tallyOf(snapshot, now);
  const status = unfinishedText(season);
  if (written.get(snapshot)?.status !== status) {
    pay();
    written.set(snapshot, { status, text: write(snapshot, season, now) });
  }
  return { text: await written.get(snapshot)!.text, isFinal: !status };
}

/** Writes a row for each member, best first. Ids, teams and cups get columns only where needed. */
async function write(snapshot: Snapshot, season: Tally, now: number): Promise<string> {
  const { room, seats } = snapshot;
  const members = new Map(seats.map(({ value }) => [value.id, value]));
  const memberColumn: Column = ["Member id", ({ member }) => member];
  const statusColumn: Column = ["Status", () => unfinishedText(season)];
  const hasBots = room.heats.some(isBotHeat);
  const details = MEMBER_DETAILS.filter(({ name }) =>
    hasBots || seats.some(({ value }) => value[name])
  );
  const ofCups = await Promise.all(
    (room.cups ?? []).map(async ({ cup, title }, i) =>
      cupColumns(await tallyOf(snapshot, now, cup), `Cup ${i + 1}${title ? ` ${title}` : ""}`)
    ),
  );
  const columns: Column[] = [
    ["Place", ({ rank, points }) => points > 0 ? rank : undefined],
    ["Name", ({ name }) => name],
    ...season.unfinished ? [statusColumn] : [],
    ...details.map((
      { name, heading },
    ): Column => [heading, ({ member }) => members.get(member)?.[name]]),
    ...hasBots ? [memberColumn] : [],
    ...teamColumns(season, "Team"),
    ...(await mapInSlices(room.heats, (heat) => heatColumns(snapshot, heat))).flat(),
    ...ofCups.flat(),
    ["Total", ({ points }) => points],
  ];
  const header = csvText([columns.map(([heading]) => heading)]);
  const rows = await mapInSlices(
    season.standings,
    (row) => stringify([columns.map(([, cell]) => cell(row))], FORMAT),
  );
  return header + rows.join("");
}

function finderIn<Row extends Placed>(rows: Row[]): (row: Placed) => Row | undefined {
  const byMember = new Map(rows.map((row) => [row.member, row]));
  return ({ member }) => byMember.get(member);
}

/** A heat's columns. A member who never finished it has an empty score. */
function heatColumns(snapshot: Snapshot, heat: Heat): Column[] {
  const { game, rankings } = courseOfRun(heat);
  const own = finderIn(tableOf(snapshot, heat).entries);
  const of = `Heat ${heat.heat} ${game.title}${heat.practice ? " (practice)" : ""}`;
  const scores: ScoreColumns = (prefix, scoreOf) =>
    rankings.map(({ label, unit, field }): Column => [
      `${prefix}${label.toLowerCase()}${unit ? ` (${unit})` : ""}`,
      (row) => scoreOf(row)?.[field],
    ]);
  const columns: Column[] = [
    ...byKind(heat, {
      people: (): Column[] => [
        ...scores("", (row) => own(row)?.score),
        ["tries", (row) => own(row)?.tries ?? 0],
      ],
      live: () => scores("", (row) => own(row)?.score),
      bots: (heat) => botColumns(snapshot, heat, scores),
    }),
    ["points", (row) => own(row)?.points ?? 0],
  ];
  return columns.map(([heading, cell]) => [`${of}: ${heading}`, cell]);
}

function botColumns({ seats }: Snapshot, heat: BotHeat, scores: ScoreColumns): Column[] {
  const bots = new Map(seats.map(({ value }) => [value.id, value.results[heat.heat]?.bot]));
  const grade = graderFor(heat);
  const marks = ({ member }: Placed) => finalMarksOf(bots.get(member), heat, grade);
  return [
    ["handed in (UTC)", ({ member }) => bots.get(member) && timeText(bots.get(member)!.handedInAt)],
    [`rounds finished, of ${heat.rounds}`, (row) => marks(row)?.finished],
    ...scores("median round’s ", (row) => marks(row)?.median?.score),
    ["errors", (row) => marks(row)?.errors],
    ...Object.keys(SKILLS).map((
      skill,
      i,
    ): Column => [`rounds as good as the ${skill} bot`, (row) => marks(row)?.matched(i)]),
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

/** The start of a file. Without the byte order mark, Excel reads UTF-8 as the local code page. */
export function csvText(rows: unknown[][]): string {
  return stringify(rows, { ...FORMAT, bom: true });
}
