// A room as one of its people is shown it.

import { heatCourse } from "../../game/course.ts";
import {
  closedHeats,
  heatsAt,
  lastClosed,
  lengthWarning,
  rivalsOf,
  ROOM_LIMITS,
  runnersOf,
  SCREEN_ROWS,
} from "../../protocol/heats.ts";
import { roomPages } from "../../protocol/paths.ts";
import type {
  Audience,
  CupView,
  HeatEntry,
  HeatPlan,
  HeatView,
  Membership,
  Placed,
  RoomView,
} from "../../protocol/rooms.ts";
import { courseOfRun } from "../runs/courses.ts";
import { progressOf } from "./bot-results.ts";
import { cupAgain, savedCupsOf, titleOfCup } from "./cups.ts";
import type { Cup, Heat, Member, Room } from "./records.ts";
import { entriesOf, membersOf, tallyOf } from "./results.ts";
import { isHost, seatOf, type Snapshot } from "./rooms.ts";
import { teamOf, teamsAt } from "./teams.ts";

const TOP_ROWS = 3;
const NEIGHBOURS = 2;
/** The host's page offers this many cups to copy or to run again. */
const CUPS_ON_DESK = 3;

export interface Viewer {
  playerId?: string;
  /** What the room's links start with. */
  origin: string;
}

const plans = new WeakMap<Heat, HeatPlan>();

export function planOf(planned: Heat): HeatPlan {
  const known = plans.get(planned);
  if (known) return known;
  const { heat, game, mode, rulesVersion, settings, seconds, opensAt, closesAt, cup, practice } =
    planned;
  const course = heatCourse(courseOfRun(planned));
  const ground = planned.levelName ??
    (planned.tried ? course.label.replace(/^New/, "The host’s") : course.label);
  const label = `${course.game.title}${planned.rounds ? " bots" : ""}: ${ground}${
    practice ? " (practice)" : ""
  }`;
  const written = (time?: number) => time === undefined ? null : new Date(time).toISOString();
  const times = { seconds, opensAt: written(opensAt), closesAt: written(closesAt) };
  const warning = planned.planned ? undefined : lengthWarning(planned);
  const plan = {
    heat,
    game,
    mode,
    label,
    rulesVersion,
    settings,
    ...times,
    cup,
    practice,
    ...planned.rounds && { bots: true, rounds: planned.rounds },
    warning,
  };
  plans.set(planned, plan);
  return plan;
}

export function membershipOf(room: Room, member: Member): Membership {
  return { member: member.id, name: member.name, team: teamOf(room, member)?.name };
}

export function resultsUrlOf({ resultsKey }: Room, origin: string, cup?: Cup): string | undefined {
  return resultsKey && origin + roomPages.shared(resultsKey, cup && { cup: cup.cup });
}

export function heatViewOf(snapshot: Snapshot, heat: Heat): HeatView {
  const entries = entriesOf(snapshot, heat);
  const view = { ...planOf(heat), finishers: entries.length, entries };
  if (!heat.rounds) return view;
  const { ranAt, ...counts } = progressOf(snapshot, heat);
  return { ...view, ...counts, ranAt: ranAt ? new Date(ranAt).toISOString() : undefined };
}

function cupViewOf(snapshot: Snapshot, cup: Cup): CupView {
  const { room } = snapshot;
  const about = { cup: cup.cup, title: titleOfCup(room, cup), again: cupAgain(room, cup) };
  return { ...about, ...tallyOf(snapshot, cup.cup) };
}

/** The whole room, with every row of every heat and cup. */
export function viewOf(snapshot: Snapshot, viewer: Viewer): RoomView {
  const { heats, cups = [] } = snapshot.room;
  return {
    ...outlineOf(snapshot, viewer),
    heats: heats.map((heat) => heatViewOf(snapshot, heat)),
    cups: cups.map((cup) => cupViewOf(snapshot, cup)),
    ...secretsFor(snapshot, viewer),
  };
}

/** Only the heats and rows that a page shows, since it is sent this again whenever one changes. */
export function viewFor(
  snapshot: Snapshot,
  viewer: Viewer,
  audience: Audience,
  now: number,
): RoomView {
  const { cups = [] } = snapshot.room;
  const heats = snapshot.room.heats
    .map((heat) => heat.rounds ? { ...heat, ranAt: progressOf(snapshot, heat).ranAt } : heat);
  const outline = outlineOf(snapshot, viewer);
  const { me } = outline;
  const closed = closedHeats(heats, now);
  const current = [...heatsAt(heats, now, "open", "closing"), closed.at(-1)];
  const old = new Set(audience === "desk" ? [] : closed.slice(0, -ROOM_LIMITS.heatsInCup));
  const trimmed = (heat: Heat) => {
    const { entries, ...view } = heatViewOf(snapshot, heat);
    if (!current.includes(heat) || audience === "desk") {
      return { ...view, entries: entries.filter(({ member }, i) => i === 0 || member === me) };
    }
    return {
      ...view,
      entries: audience === "screen" ? entries.slice(0, SCREEN_ROWS) : near(entries, me),
    };
  };
  const shownCups = audience === "desk"
    ? cups.slice(-CUPS_ON_DESK)
    : cups.filter(({ cup }) => current.some((heat) => heat?.cup === cup));
  const cut = <Tally extends { standings: Placed[] }>(tally: Tally) =>
    audience === "member" ? { ...tally, standings: near(tally.standings, me) } : tally;
  return {
    ...cut(outline),
    heats: heats.filter((heat) => !old.has(heat)).map(trimmed),
    cups: shownCups.map((cup) => cut(cupViewOf(snapshot, cup))),
    ...audience === "desk" && secretsFor(snapshot, viewer),
  };
}

function outlineOf(
  snapshot: Snapshot,
  { playerId, origin }: Viewer,
): Omit<RoomView, "heats" | "cups"> {
  const { room, room: { code, title, locked }, seats } = snapshot;
  return {
    code,
    title,
    locked,
    isHost: isHost(snapshot, playerId),
    me: seatOf(snapshot, playerId)?.value.id,
    members: seats.length,
    ...tallyOf(snapshot),
    teamNames: teamsAt(room).map(({ name }) => name),
    resultsUrl: resultsUrlOf(room, origin),
  };
}

function secretsFor(
  snapshot: Snapshot,
  { playerId }: Viewer,
): Pick<RoomView, "roster" | "savedCups"> {
  if (!isHost(snapshot, playerId)) return {};
  const { room } = snapshot;
  const roster = membersOf(snapshot).map((member) => {
    const { registerId, claim, offer } = member;
    return { ...membershipOf(room, member), registerId, claim: claim?.pin, offer };
  });
  return { roster, savedCups: savedCupsOf(room) };
}

/** The entries whose runs a page plays: a member's ghosts, or the projector's replay. */
export function runsFor({ heats, me }: RoomView, audience: Audience, now: number): HeatEntry[] {
  if (audience === "desk") return [];
  if (audience === "screen") return runnersOf(lastClosed(heats, now)?.entries ?? []);
  return heatsAt(heats, now, "open").flatMap(({ entries }) => rivalsOf(entries, me));
}

/** The modes that a page must know of: those of the open heats, and of the projector's replay. */
export function modesShown({ heats }: RoomView, audience: Audience, now: number): string[] {
  const replayed = audience === "screen" ? [lastClosed(heats, now)] : [];
  return [...heatsAt(heats, now, "open"), ...replayed].flatMap((heat) => heat?.mode ?? []);
}

/** The top, and the rows around a member. One who has none stands after the last. */
function near<Row extends Placed>(rows: Row[], me?: string): Row[] {
  const found = rows.findIndex(({ member }) => member === me);
  const own = found < 0 ? rows.length : found;
  return rows.filter((_, i) => i < TOP_ROWS || Math.abs(i - own) <= NEIGHBOURS);
}
