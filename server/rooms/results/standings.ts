// The standings of a cup and of the season, which add up their heats' places.

import { stageOf, timeOf } from "../../../protocol/heats.ts";
import type { Tally, TeamPlace } from "../../../protocol/rooms.ts";
import { inSlice, mapInSlices } from "../../store/slices.ts";
import { rulesOfHeat } from "../heats/kinds.ts";
import { teamOf, teamsAt } from "../members/teams.ts";
import type { Heat } from "../records.ts";
import type { Snapshot, Table } from "../snapshot.ts";
import { membersOf, ranked, tableOf } from "./results.ts";

const tallies = new WeakMap<Snapshot, Map<number | undefined, Promise<Tally>>>();

/** The standings of one cup, or else of the season, which has every member and every heat. */
export async function tallyOf(snapshot: Snapshot, now: number, cup?: number): Promise<Tally> {
  const heats = snapshot.room.heats.filter((heat) => !cup || heat.cup === cup);
  const known = tallies.get(snapshot) ?? new Map<number | undefined, Promise<Tally>>();
  if (!known.has(cup)) tallies.set(snapshot, known.set(cup, addUp(snapshot, heats, cup)));
  const unfinished = heats.filter((heat) => isUnfinished(snapshot, heat, now)).map(({ heat }) =>
    heat
  );
  return { ...await known.get(cup)!, ...unfinished.length > 0 && { unfinished } };
}

/** A heat that is still to come counts only as a part of a cup, since a season can always go on. */
function isUnfinished(snapshot: Snapshot, heat: Heat, now: number): boolean {
  const stage = stageOf(heat, now);
  if (stage !== "closed") return stage !== "coming" || !!heat.cup;
  return !!rulesOfHeat(heat).verdictIn(snapshot).isAwaited;
}

async function addUp(snapshot: Snapshot, heats: Heat[], cup?: number): Promise<Tally> {
  const { room } = snapshot;
  const end = cup ? Math.max(...heats.map(({ closesAt }) => timeOf(closesAt))) : Infinity;
  const totals = new Map<string, number>();
  const tables = await mapInSlices(heats, (heat) => {
    const table = tableOf(snapshot, heat);
    table.points.forEach((points, id) => totals.set(id, (totals.get(id) ?? 0) + points));
    return table;
  });
  return await inSlice(() => {
    const members = new Map(
      membersOf(snapshot).filter(({ id, joinedAt }) => joinedAt < end || totals.has(id))
        .map((member) => [member.id, member]),
    );
    const rows = Array.from(
      new Set([...members.keys(), ...totals.keys()]),
      (member) => ({ member, points: totals.get(member) ?? 0 }),
    );
    const places = ranked(rows, ({ points }) => -points);
    const standings = places.flatMap(({ rank, member: id, points }) => {
      const member = members.get(id);
      if (!member) return [];
      return { rank, member: id, name: member.name, team: teamOf(room, member, end)?.name, points };
    });
    const former = places.filter(({ member, points }) => points > 0 && !members.has(member));
    const last = cup
      ? tables[heats.findLastIndex(({ closesAt }) => timeOf(closesAt) === end)]
      : undefined;
    return {
      standings,
      ...former.length > 0 && { former },
      teams: teamPlaces(snapshot, tables, end, last),
    };
  });
}

/** Each team has the name that it had at `end`. A cup's teams have the members of its `last` heat. */
function teamPlaces(
  { room, seats }: Snapshot,
  tables: Table[],
  end: number,
  last?: Table,
): TeamPlace[] {
  const inOrder = (room.teams ?? []).filter(({ since }) => since < end)
    .sort((a, b) => a.id - b.id || a.since - b.since);
  const names = new Map(inOrder.map(({ id, name }) => [id, name]));
  // Points are added up by name, so a team that was dropped and then named again is one team.
  const rows = Array.from(new Set(names.values()), (name) => {
    const ids = [...names.keys()].filter((id) => names.get(id) === name);
    const total = tables.flatMap(({ teams }) => ids.map((id) => teams.get(id)?.average ?? 0))
      .reduce((sum, average) => sum + average, 0);
    const id = teamsAt(room, end).find((team) => team.name === name)?.id;
    if (!id && total === 0) return [];
    const members = last
      ? last.teams.get(id!)?.members ?? 0
      : seats.filter(({ value }) => teamOf(room, value)?.name === name).length;
    return { name, points: Math.round(total * 10) / 10, members };
  });
  return ranked(rows.flat(), ({ points }) => -points);
}
