// A room as one of its people is shown it.

import { heatCourse } from "../../game/course.ts";
import { heatsAt, lastClosed, rivalsOf, SCREEN_ROWS } from "../../protocol/heats.ts";
import type { Audience, HeatEntry, HeatPlan, Placed, RoomView } from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import type { Heat } from "./records.ts";
import { resultsOf } from "./results.ts";
import { isHost, seatOf, type Snapshot } from "./rooms.ts";

const TOP_ROWS = 3;
const NEIGHBOURS = 2;

export function planOf(planned: Heat): HeatPlan {
  const { heat, game, mode, rulesVersion, settings, seconds, opensAt, closesAt } = planned;
  const course = heatCourse(courseOfRun(planned));
  const label = `${course.game.title}: ${course.label}`;
  const written = (time?: number) => time === undefined ? null : new Date(time).toISOString();
  const times = { seconds, opensAt: written(opensAt), closesAt: written(closesAt) };
  return { heat, game, mode, label, rulesVersion, settings, ...times };
}

const plans = new WeakMap<Snapshot, RoomView["heats"]>();

/** The whole room, with every row of every heat. */
export function viewOf(snapshot: Snapshot, playerId?: string): RoomView {
  const { room: { code, title, locked, heats }, seats } = snapshot;
  const { entries, standings } = resultsOf(snapshot);
  const withEntries = (heat: Heat) => {
    const rows = entries.get(heat.heat)!;
    return { ...planOf(heat), finishers: rows.length, entries: rows };
  };
  if (!plans.has(snapshot)) plans.set(snapshot, heats.map(withEntries));
  return {
    code,
    title,
    locked,
    isHost: isHost(snapshot, playerId),
    me: seatOf(snapshot, playerId)?.value.id,
    members: seats.length,
    heats: plans.get(snapshot)!,
    standings,
  };
}

/** Only the rows that a page shows, since it is sent this again whenever one of them changes. */
export function trimmedFor(view: RoomView, audience: Audience, now: number): RoomView {
  const { me, heats, standings } = view;
  const current = [...heatsAt(heats, now, "open", "closing"), lastClosed(heats, now)];
  const shown = (entries: HeatEntry[], isCurrent: boolean) => {
    if (!isCurrent || audience === "desk") {
      return entries.filter(({ member }, i) => i === 0 || member === me);
    }
    return audience === "screen" ? entries.slice(0, SCREEN_ROWS) : near(entries, me);
  };
  return {
    ...view,
    heats: heats.map((heat) => ({ ...heat, entries: shown(heat.entries, current.includes(heat)) })),
    standings: audience === "member" ? near(standings, me) : standings,
  };
}

/** The entries whose runs a page plays: a member's ghosts, or the projector's replay. */
export function runsFor({ heats, me }: RoomView, audience: Audience, now: number): HeatEntry[] {
  if (audience === "desk") return [];
  if (audience === "screen") return lastClosed(heats, now)?.entries ?? [];
  return heatsAt(heats, now, "open").flatMap(({ entries }) => rivalsOf(entries, me));
}

/** The top, and the rows around a member. One who has none stands after the last. */
function near<Row extends Placed>(rows: Row[], me?: string): Row[] {
  const found = rows.findIndex(({ member }) => member === me);
  const own = found < 0 ? rows.length : found;
  return rows.filter((_, i) => i < TOP_ROWS || Math.abs(i - own) <= NEIGHBOURS);
}
