// Places and points. None is stored: they follow from the members' bests whenever those are read.

import { ordinal, type Score } from "../../game/score.ts";
import { pointsFor } from "../../protocol/heats.ts";
import type { HeatEntry, Placed } from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import type { Heat, Member, Result, RoomRun } from "./records.ts";
import type { Snapshot } from "./rooms.ts";

export interface Results {
  /** By the heat's number, the best first. */
  entries: Map<number, HeatEntry[]>;
  /** Every member is in these. */
  standings: Placed[];
}

const worked = new WeakMap<Snapshot, Results>();

export function resultsOf(snapshot: Snapshot): Results {
  const results = worked.get(snapshot) ?? workOut(snapshot);
  worked.set(snapshot, results);
  return results;
}

/** A member's result in a heat after one more run. Of two equal runs, the earlier stays. */
export function withRun(result: Result | undefined, run: RoomRun): Result {
  const { id, score, at } = run;
  const grade = graderFor(run);
  const old = result?.best;
  const isBetter = !old ||
    (grade(score) - grade(old.score) || at - old.at || id.localeCompare(old.id)) < 0;
  return { best: isBetter ? { id, score, at } : old, tries: (result?.tries ?? 0) + 1 };
}

function graderFor(dealt: Heat | RoomRun): (score: Score) => number {
  const { game, rankings: [main] } = courseOfRun(dealt);
  return (score) => ordinal(game, main, score);
}

function workOut({ room, seats }: Snapshot): Results {
  const members = seats.map(({ value }) => value)
    .sort((a, b) => a.joinedAt - b.joinedAt || a.id.localeCompare(b.id));
  const entries = new Map(room.heats.map((heat) => [heat.heat, entriesOf(heat, members)]));
  const totals = new Map<string, number>();
  for (const { member, points } of [...entries.values()].flat()) {
    totals.set(member, (totals.get(member) ?? 0) + points);
  }
  const rows = members.map(({ id, name }) => ({ member: id, name, points: totals.get(id) ?? 0 }));
  return { entries, standings: ranked(rows, ({ points }) => -points) };
}

function entriesOf(heat: Heat, members: Member[]): HeatEntry[] {
  const grade = graderFor(heat);
  const rows = members.filter(({ results }) => results[heat.heat])
    .map(({ id, name, results }) => ({ member: id, name, ...results[heat.heat] }))
    .sort((a, b) => a.best.at - b.best.at);
  return ranked(rows, ({ best }) => grade(best.score)).map(({ best, ...row }) => (
    { ...row, score: best.score, runId: best.id, points: pointsFor(row.rank) }
  ));
}

/** The lowest grade comes first. Equal grades share a rank, and keep their order. */
function ranked<Row>(rows: Row[], gradeOf: (row: Row) => number): ({ rank: number } & Row)[] {
  const graded = rows.map((row) => ({ row, grade: gradeOf(row) })).sort((a, b) =>
    a.grade - b.grade
  );
  let rank = 0;
  return graded.map(({ row, grade }, i) => {
    if (grade !== graded[i - 1]?.grade) rank = i + 1;
    return { rank, ...row };
  });
}
