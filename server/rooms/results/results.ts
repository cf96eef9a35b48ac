// A heat's places and points. They follow from the members' bests until the result is final, and from
// the stored result after that.

import type { Score } from "../../../game/ranking.ts";
import { ordinal } from "../../../game/score.ts";
import { pointsFor, stageOf, timeOf } from "../../../protocol/heats.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { withRound } from "../bots/bot-results.ts";
import { type Finish, rulesOfHeat } from "../heats/kinds.ts";
import { teamOf } from "../members/teams.ts";
import type { FinalRow, Heat, Member, Result, Room, RoomRun } from "../records.ts";
import type { Snapshot, Table } from "../snapshot.ts";

/** A member's result in a heat after one more run. Of two equal runs, the earlier stays. */
export function withRun(result: Result | undefined, run: RoomRun): Result {
  if (run.tournament) return withRound(result, run);
  const { id, score, at } = run;
  const grade = graderFor(run);
  const old = result?.best;
  const isBetter = !old ||
    (grade(score) - grade(old.score) || at - old.at || id.localeCompare(old.id)) < 0;
  return { best: isBetter ? { id, score, at } : old, tries: (result?.tries ?? 0) + 1 };
}

/** The lower a score's grade, the better it is. */
export function graderFor(dealt: Heat | RoomRun): (score: Score) => number {
  const { game, rankings: [main] } = courseOfRun(dealt);
  return (score) => ordinal(game, main, score);
}

/** A room's members, in the order in which they joined. */
export function membersOf({ seats }: Pick<Snapshot, "seats">): Member[] {
  return seats.map(({ value }) => value)
    .sort((a, b) => a.joinedAt - b.joinedAt || (a.id < b.id ? -1 : 1));
}

export function membersByName(snapshot: Snapshot): Member[] {
  return membersOf(snapshot).sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** Whether a heat has closed and, if it is for bots, been run. */
export function isOver(snapshot: Snapshot, heat: Heat, now: number): boolean {
  return stageOf(heat, now) === "closed" && rulesOfHeat(heat).verdictIn(snapshot).hasPlaces;
}

/** What these members would add to a heat's result, as things stand. */
export function rowsOf(room: Room, heat: Heat, members: Member[]): FinalRow[] {
  const finishOf = finisherFor(heat);
  return members.flatMap((member) => {
    const shown = finishOf(member);
    const team = teamOf(room, member, timeOf(heat.closesAt))?.id;
    if (member.banned || (!shown && !team)) return [];
    return { member: member.id, ...shown && { grade: shown.grade }, ...team && { team } };
  });
}

function finisherFor(heat: Heat): (member?: Member) => Finish | undefined {
  const [{ finishOf }, grade] = [rulesOfHeat(heat), graderFor(heat)];
  return (member) => member?.results[heat.heat] && finishOf(member.results[heat.heat], grade);
}

export function tableOf(snapshot: Snapshot, heat: Heat): Table {
  const table = snapshot.tables.get(heat.heat) ?? workOut(snapshot, heat);
  snapshot.tables.set(heat.heat, table);
  return table;
}

function workOut(snapshot: Snapshot, heat: Heat): Table {
  const members = new Map(snapshot.seats.map(({ value }) => [value.id, value]));
  const rows = snapshot.finals.get(heat.heat)?.rows ??
    rowsOf(snapshot.room, heat, membersOf(snapshot));
  const { hasPlaces } = rulesOfHeat(heat).verdictIn(snapshot);
  const finishOf = finisherFor(heat);
  const finishers = rows.filter((row) => hasPlaces && row.grade !== undefined)
    .map((row) => ({ row, finish: finishOf(members.get(row.member)) }))
    .sort((a, b) => (a.finish?.at ?? 0) - (b.finish?.at ?? 0));

  const table: Table = {
    entries: [],
    former: [],
    finishers: finishers.length,
    points: new Map(),
    teams: new Map(),
  };
  const earned = new Map<FinalRow, number>();
  for (const { rank, row, finish } of ranked(finishers, ({ row }) => row.grade!)) {
    const { member, isSpare } = row;
    const points = heat.practice ? 0 : pointsFor(rank);
    earned.set(row, points);
    if (isSpare) continue;
    table.points.set(member, points);
    const name = members.get(member)?.name;
    if (finish) table.entries.push({ rank, member, name: name!, ...finish.entry, points });
    else table.former.push({ rank, member, points });
  }
  // A team gets the average of all who were in it, whether they played or not.
  for (const [team, own] of Map.groupBy(rows, ({ team }) => team)) {
    const sum = own.reduce((sum, row) => sum + (earned.get(row) ?? 0), 0);
    if (team) table.teams.set(team, { average: sum / own.length, members: own.length });
  }
  return table;
}

/** Sorts and ranks rows, lowest grade first. Equal grades share a rank, and keep their order. */
export function ranked<Row>(
  rows: Row[],
  gradeOf: (row: Row) => number,
): ({ rank: number } & Row)[] {
  const graded = rows.map((row) => ({ row, grade: gradeOf(row) })).sort((a, b) =>
    a.grade - b.grade
  );
  let rank = 0;
  return graded.map(({ row, grade }, i) => {
    if (grade !== graded[i - 1]?.grade) rank = i + 1;
    return { rank, ...row };
  });
}
