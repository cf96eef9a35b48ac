// Places and points. None is stored: they follow from the members' bests whenever those are read.

import { ordinal, type Score } from "../../game/score.ts";
import { pointsFor, timeOf } from "../../protocol/heats.ts";
import type { HeatEntry, Tally, TeamPlace } from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import { marksOf, progressOf, withRound } from "./bot-results.ts";
import type { Snapshot } from "./news.ts";
import type { Heat, Member, Result, RoomRun, Team } from "./records.ts";
import { teamOf, teamsAt } from "./teams.ts";

const ABOVE_ANY_GRADE = 1e12;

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

/** In the order in which they joined. */
export function membersOf({ seats }: Pick<Snapshot, "seats">): Member[] {
  return seats.map(({ value }) => value)
    .sort((a, b) => a.joinedAt - b.joinedAt || (a.id < b.id ? -1 : 1));
}

/** The best comes first. */
export function entriesOf(snapshot: Snapshot, heat: Heat): HeatEntry[] {
  const known = snapshot.tables.get(heat.heat);
  if (known) return known;
  const entries = (heat.rounds ? rankedBots : rankedPlayers)(snapshot, heat)
    .map((row) => ({ ...row, points: heat.practice ? 0 : pointsFor(row.rank) }));
  snapshot.tables.set(heat.heat, entries);
  return entries;
}

function rankedPlayers(snapshot: Snapshot, heat: Heat): Omit<HeatEntry, "points">[] {
  const grade = graderFor(heat);
  const rows = membersOf(snapshot).filter(({ results }) => results[heat.heat])
    .map(({ id, name, results: { [heat.heat]: { best, tries } } }) => ({
      member: id,
      name,
      tries,
      best: best!,
    }))
    .sort((a, b) => a.best.at - b.best.at);
  return ranked(rows, ({ best }) => grade(best.score))
    .map(({ best, ...row }) => ({ ...row, score: best.score, runId: best.id }));
}

/** A bot that finished no round has no place, like a player with no finish. */
function rankedBots(snapshot: Snapshot, heat: Heat): Omit<HeatEntry, "points">[] {
  if (!progressOf(snapshot, heat).ranAt) return [];
  const grade = graderFor(heat);
  const rows = membersOf(snapshot).flatMap(({ id: member, name, results }) => {
    const { bot, tries } = results[heat.heat] ?? {};
    if (!bot) return [];
    const { median, finished } = marksOf(bot, grade);
    if (!median) return [];
    return {
      member,
      name,
      tries,
      finished,
      score: median.score,
      runId: median.id,
      firstRunId: bot.rounds[1].id,
    };
  });
  return ranked(rows, ({ finished, score }) => grade(score) - finished! * ABOVE_ANY_GRADE);
}

const tallies = new WeakMap<Snapshot, Map<number | undefined, Tally>>();

/** The standings of one cup, or else of the season, which has every member and every heat. */
export function tallyOf(snapshot: Snapshot, cup?: number): Tally {
  const known = tallies.get(snapshot) ?? new Map();
  if (!known.has(cup)) tallies.set(snapshot, known.set(cup, workOut(snapshot, cup)));
  return known.get(cup);
}

function workOut(snapshot: Snapshot, cup?: number): Tally {
  const { room } = snapshot;
  const heats = room.heats.filter((heat) => !cup || heat.cup === cup);
  const end = cup ? Math.max(...heats.map(({ closesAt }) => timeOf(closesAt))) : Infinity;
  const totals = new Map<string, number>();
  for (const heat of heats) {
    for (const { member, points } of entriesOf(snapshot, heat)) {
      totals.set(member, (totals.get(member) ?? 0) + points);
    }
  }
  const rows = membersOf(snapshot).filter(({ id, joinedAt }) => joinedAt < end || totals.has(id))
    .map((member) => {
      const { id, name } = member;
      return {
        member: id,
        name,
        team: teamOf(room, member, end)?.name,
        points: totals.get(id) ?? 0,
      };
    });
  return {
    standings: ranked(rows, ({ points }) => -points),
    teams: teamPlaces(snapshot, heats, end),
  };
}

/** In each heat, a team gets the average of all who were in it, whether they played or not. */
function teamPlaces(snapshot: Snapshot, heats: Heat[], end: number): TeamPlace[] {
  const { room, room: { teams = [] }, seats } = snapshot;
  if (teams.length === 0) return [];
  // A team that was dropped and then named again is one team.
  const byName = new Map(teams.toReversed().map((team) => [team.name, team]));
  const latest = (team?: Team) => team && byName.get(team.name);
  const rostersAt = (time: number) =>
    Map.groupBy(seats, ({ value }) => latest(teamOf(room, value, time)));
  const totals = new Map(teams.map((team) => [team, 0]));
  for (const heat of heats) {
    const points = new Map(entriesOf(snapshot, heat).map(({ member, points }) => [member, points]));
    for (const [team, roster] of rostersAt(timeOf(heat.closesAt))) {
      const sum = roster.reduce((sum, { value }) => sum + (points.get(value.id) ?? 0), 0);
      if (team) totals.set(team, totals.get(team)! + sum / roster.length);
    }
  }
  const [current, rosters] = [teamsAt(room, end).map(latest), rostersAt(end)];
  const rows = [...totals].filter(([team, points]) => points > 0 || current.includes(team))
    .map(([team, points]) => (
      {
        name: team.name,
        points: Math.round(points * 10) / 10,
        members: rosters.get(team)?.length ?? 0,
      }
    ));
  return ranked(rows, ({ points }) => -points);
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
