// Who is in which team, and since when. A heat counts for the teams as they were at its close, so no
// later change rewrites it.

import * as v from "valibot";
import { ROOM_LIMITS } from "../../../protocol/heats.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import { cleanText, plainName } from "../../identity/names.ts";
import { type Job, pass } from "../../store/jobs.ts";
import { CodeField } from "../fields.ts";
import { type Member, type Room, roomKeys, roomSubject, type Team } from "../records.ts";
import { changeSeat } from "./seats.ts";

/** A room's teams at some time, by default the current ones. */
export function teamsAt({ teams = [] }: Room, time = Infinity): Team[] {
  return teams.filter((team) => existsAt(team, time));
}

function existsAt({ since, until = Infinity }: Team, time: number): boolean {
  return since < time && time <= until;
}

export function teamOf({ teams }: Room, { moves }: Member, time = Infinity): Team | undefined {
  const id = moves?.findLast(({ at }) => at < time)?.team;
  return teams?.find((team) => team.id === id && existsAt(team, time));
}

/** Whether the host has taken a member out of the teams, as for a day away. Deals skip them. */
export function sitsOut({ moves }: Member): boolean {
  return !!moves && moves.at(-1)?.team === undefined;
}

export function teamNamed(room: Room, typed: string): Team {
  const teams = teamsAt(room);
  const wanted = plainName(typed.trim().slice(0, 1000));
  const team = teams.find(({ name }) => plainName(name) === wanted);
  if (team) return team;
  const names = teams.map(({ name }) => name).join(", ");
  throw malformed("team", names ? { expected: `one of ${names}` } : "this room has no teams");
}

function hasHeatClosed({ heats }: Room, since: number, now: number): boolean {
  return heats.some(({ closesAt = Infinity }) => since < closesAt && closesAt <= now);
}

/**
 * A member's moves after one more. A move that no heat has counted is replaced, so the list is
 * never longer than the programme.
 */
export function movesTo(
  room: Room,
  { moves = [] }: Pick<Member, "moves">,
  at: number,
  team?: number,
): Member["moves"] {
  const last = moves.at(-1);
  if (last?.team === team) return last && moves;
  const kept = last && !hasHeatClosed(room, last.at, at) ? moves.slice(0, -1) : moves;
  return [...kept, team === undefined ? { at } : { at, team }];
}

/**
 * A room's teams after the host has listed their names. A new name renames the team that was in its
 * position, unless that team's name is still in the list.
 */
export function withTeams(
  room: Room,
  typed: string[],
  now: number,
): Pick<Room, "teams" | "teamsMade"> {
  const names = typed.map((name) => cleanText(name, "team name", ROOM_LIMITS.teamLength));
  const plain = names.map(plainName);
  if (new Set(plain).size < names.length) {
    throw new Problem("name-taken", "Two of those teams have the same name. Change one.");
  }
  const before = teamsAt(room);
  let { teamsMade = 0 } = room;
  const current = names.map((name, i): Team => {
    const same = before.find((team) => plainName(team.name) === plain[i]);
    const renamed = before[i] && !plain.includes(plainName(before[i].name)) ? before[i] : undefined;
    const old = same ?? renamed;
    if (old?.name === name) return old;
    const since = old && !hasHeatClosed(room, old.since, now) ? old.since : now;
    return { id: old?.id ?? ++teamsMade, name, since };
  });
  const former = (room.teams ?? []).filter((team) => !current.includes(team))
    .map((team) => ({ ...team, until: team.until ?? now }))
    .filter(({ since, until }) => hasHeatClosed(room, since, until));
  return { teams: [...current, ...former], teamsMade };
}

/**
 * Gives each of `dealt` the team that is then smallest, or of those the weakest. The strongest go
 * first, so that the teams come out even in strength too. Returns teams' ids, by member.
 */
export function deal(
  room: Room,
  staying: Member[],
  dealt: Pick<Member, "id">[],
  pointsOf: (member: string) => number = () => 0,
): Map<string, number> {
  const teams = teamsAt(room).map(({ id }) => {
    const own = staying.filter((member) => teamOf(room, member)?.id === id);
    return { id, size: own.length, points: own.reduce((sum, { id }) => sum + pointsOf(id), 0) };
  });
  if (teams.length === 0) return new Map();
  return new Map(
    dealt.toSorted((a, b) => pointsOf(b.id) - pointsOf(a.id)).map(({ id }) => {
      const [team] = teams.toSorted((a, b) => a.size - b.size || a.points - b.points);
      team.size++;
      team.points += pointsOf(id);
      return [id, team.id];
    }),
  );
}

/** Applies a deal of teams. `moves` is `deal`'s result as a query string, and `at` is its time. */
export const DEAL_TEAMS: Job<{ code: string; at: string; moves: string }> = {
  name: "deal-teams",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, at, moves }) => [
    pass(roomKeys.seat(code), async (tx, seats) => {
      const teams = new URLSearchParams(moves);
      const { value: room } = await tx.unchecked.get(roomKeys.room(code));
      for (const seat of seats) {
        const team = room?.teams?.find(({ id }) => `${id}` === teams.get(seat.value.id));
        // A restore can run this job on a room that has changed since.
        if (!room || !team || seat.value.moves?.some((move) => move.at > Number(at))) continue;
        changeSeat(tx, seat, { moves: movesTo(room, seat.value, Number(at), team.id) });
      }
    }),
  ],
  exported: v.object({
    code: CodeField,
    at: v.pipe(v.string(), v.regex(/^\d{1,14}$/)),
    moves: v.pipe(v.string(), v.maxLength(10_000)),
  }),
};
