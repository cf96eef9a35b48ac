// Builds the view of a room that a host or a member is shown.

import { heatCourse } from "../../../game/course.ts";
import { crewGround } from "../../../game/firebreak/crew/grounds.ts";
import { byKind, isCrewHeat, isPlayedByHand } from "../../../protocol/heat-kinds.ts";
import {
  closedHeats,
  heatsAt,
  lastClosed,
  lengthWarning,
  rivalsOf,
  ROOM_LIMITS,
  type Runner,
  runnersOf,
  SCREEN_ROWS,
} from "../../../protocol/heats.ts";
import { detailsOf } from "../../../protocol/member-details.ts";
import { roomPages } from "../../../protocol/paths.ts";
import type {
  Audience,
  BotPlan,
  CupView,
  HeatEntry,
  HeatPlan,
  HeatView,
  Membership,
  Placed,
  RoomView,
  Tally,
} from "../../../protocol/rooms.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { inSlice, mapInSlices } from "../../store/slices.ts";
import { progressOf } from "../bots/bot-results.ts";
import { spotlightAt } from "../class/spotlight.ts";
import { headingOf, tasksFor } from "../class/tasks.ts";
import { cupAgain, savedCupsOf, titleOfCup } from "../heats/cups.ts";
import { rulesOfHeat } from "../heats/kinds.ts";
import { teamOf, teamsAt } from "../members/teams.ts";
import type { BotHeat, Cup, Heat, Member, Room } from "../records.ts";
import { membersOf, tableOf } from "../results/results.ts";
import { tallyOf } from "../results/standings.ts";
import { isHost, seatOf } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";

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

export function planOf(planned: BotHeat): BotPlan;
export function planOf(planned: Heat): HeatPlan;
export function planOf(planned: Heat): HeatPlan {
  const known = plans.get(planned);
  if (known) return known;
  const { heat, game, mode, rulesVersion, settings, seconds, opensAt, closesAt, cup, practice } =
    planned;
  const course = heatCourse(courseOfRun(planned), planned.tried);
  const labelWith = (players: string) =>
    `${course.game.title}${players}: ${planned.levelName ?? course.label}${
      practice ? " (practice)" : ""
    }`;
  const written = (time?: number) => time === undefined ? null : new Date(time).toISOString();
  const times = { seconds, opensAt: written(opensAt), closesAt: written(closesAt) };
  const warning = planned.planned ? undefined : lengthWarning(planned);
  const common = { heat, game, mode, rulesVersion, settings, ...times, cup, practice, warning };
  const plan = byKind<Heat, HeatPlan>(planned, {
    people: () => ({ ...common, label: labelWith("") }),
    live: ({ crew, round }) => ({
      ...common,
      label: crew ? `${course.game.title} crew: ${crewGround(mode)!.name}` : labelWith(", live"),
      live: true,
      crew: !!crew || undefined,
      isStored: round === "stored" || undefined,
    }),
    bots: ({ rounds }) => ({ ...common, label: labelWith(" bots"), bots: true, rounds }),
  });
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
  const { entries, former, finishers } = tableOf(snapshot, heat);
  const result = { finishers, entries, ...former.length > 0 && { former } };
  return byKind<Heat, HeatView>(heat, {
    people: (heat) => ({ ...planOf(heat), ...result }),
    live: (heat) => ({ ...planOf(heat), ...result }),
    bots(heat) {
      const { ranAt, ...counts } = progressOf(snapshot, heat);
      return {
        ...planOf(heat),
        ...result,
        ...counts,
        ranAt: ranAt ? new Date(ranAt).toISOString() : undefined,
      };
    },
  });
}

async function cupViewOf(snapshot: Snapshot, cup: Cup, now: number): Promise<CupView> {
  const { room } = snapshot;
  const about = { cup: cup.cup, title: titleOfCup(room, cup), again: cupAgain(room, cup) };
  return { ...about, ...await tallyOf(snapshot, now, cup.cup) };
}

/**
 * The whole room as JSON, with every row of every heat and cup. It can be megabytes, so it is
 * yielded in pieces.
 */
export async function* wholeRoomJson(
  snapshot: Snapshot,
  viewer: Viewer,
  now: number,
): AsyncGenerator<string> {
  const { heats, cups = [] } = snapshot.room;
  const season = await tallyOf(snapshot, now);
  const rest: Omit<RoomView, "heats" | "cups"> = {
    ...outlineOf(snapshot, viewer),
    ...season,
    ...secretsFor(snapshot, viewer),
  };
  const item = (view: HeatView | CupView, i: number) => (i > 0 ? "," : "") + JSON.stringify(view);
  yield `${JSON.stringify(rest).slice(0, -1)},"heats":[`;
  for (const [i, heat] of heats.entries()) {
    yield await inSlice(() => item(heatViewOf(snapshot, heat), i));
  }
  yield '],"cups":[';
  for (const [i, cup] of cups.entries()) yield item(await cupViewOf(snapshot, cup, now), i);
  yield "]}";
}

/** A room with only the heats and rows that a page shows, since it is resent on every change. */
export async function viewFor(
  snapshot: Snapshot,
  viewer: Viewer,
  audience: Audience,
  now: number,
): Promise<RoomView> {
  const season = await tallyOf(snapshot, now);
  const { cups = [] } = snapshot.room;
  const heats = await inSlice(() =>
    snapshot.room.heats
      .map((heat) => {
        const { ranAt } = rulesOfHeat(heat).verdictIn(snapshot);
        return ranAt ? { ...heat, ranAt } : heat;
      })
  );
  const outline = outlineOf(snapshot, viewer);
  const { me } = outline;
  const closed = closedHeats(heats, now);
  const current = new Set([...heatsAt(heats, now, "open", "closing"), closed.at(-1)]);
  const old = new Set(audience === "desk" ? [] : closed.slice(0, -ROOM_LIMITS.heatsInCup));
  const trimmed = (heat: Heat) => {
    const { entries, former: _, ...view } = heatViewOf(snapshot, heat);
    if (!current.has(heat) || audience === "desk") {
      return { ...view, entries: entries.filter(({ member }, i) => i === 0 || member === me) };
    }
    if (audience !== "screen") {
      return { ...view, entries: outline.friendly ? entries : near(entries, me) };
    }
    const unplaced = "ranAt" in view && view.ranAt ? unplacedIn(snapshot, heat, entries) : [];
    return {
      ...view,
      entries: entries.slice(0, SCREEN_ROWS),
      ...unplaced.length > 0 && { unplaced },
    };
  };
  const shownCups = audience === "desk"
    ? cups.slice(-CUPS_ON_DESK)
    : cups.filter(({ cup }) => current.values().some((heat) => heat?.cup === cup));
  const cut = <Shown extends Tally>(tally: Shown): Shown => {
    if (audience !== "member" || outline.friendly) return tally;
    const former = tally.former?.filter(({ rank }) => rank <= TOP_ROWS);
    return { ...tally, standings: near(tally.standings, me), former };
  };
  return {
    ...outline,
    ...cut(season),
    heats: await mapInSlices(heats.filter((heat) => !old.has(heat)), trimmed),
    cups: (await Promise.all(shownCups.map((cup) => cupViewOf(snapshot, cup, now)))).map(cut),
    ...audience === "desk" && secretsFor(snapshot, viewer),
    ...audience === "screen" && outline.isHost && { spotlight: spotlightAt(snapshot, now) },
  };
}

function outlineOf(
  snapshot: Snapshot,
  { playerId, origin }: Viewer,
): Omit<RoomView, "heats" | "cups" | keyof Tally> {
  const { room, room: { code, title, locked }, seats } = snapshot;
  return {
    code,
    title,
    locked,
    isHost: isHost(snapshot, playerId),
    me: seatOf(snapshot, playerId)?.value.id,
    hasCard: !!seatOf(snapshot, playerId)?.value.card || undefined,
    members: seats.length,
    teamNames: teamsAt(room).map(({ name }) => name),
    resultsUrl: resultsUrlOf(room, origin),
    friendly: room.friendly,
    tasks: room.teaching && tasksFor(snapshot, isHost(snapshot, playerId)).map(headingOf),
  };
}

function secretsFor(
  snapshot: Snapshot,
  { playerId }: Viewer,
): Pick<RoomView, "roster" | "savedCups"> {
  if (!isHost(snapshot, playerId)) return {};
  const { room } = snapshot;
  const roster = membersOf(snapshot).map((member) => {
    const { claim, offer } = member;
    return { ...membershipOf(room, member), ...detailsOf(member), claim: claim?.pin, offer };
  });
  return { roster, savedCups: savedCupsOf(room) };
}

/** The bots that have no place, as many as the projector has room for beside those that have. */
function unplacedIn(snapshot: Snapshot, { heat }: Heat, entries: HeatEntry[]): Runner[] {
  const placed = new Set(entries.map(({ member }) => member));
  return membersOf(snapshot).flatMap(({ id: member, name, results, banned }) => {
    const runId = results[heat]?.bot?.rounds[1]?.id;
    return runId && !banned && !placed.has(member) ? { member, name, runId } : [];
  }).slice(0, Math.max(SCREEN_ROWS - entries.length, 0));
}

/** The entries whose runs a page plays: a member's ghosts, or the projector's replay. */
export function runsFor({ heats, me }: RoomView, audience: Audience, now: number): Runner[] {
  if (audience === "desk") return [];
  const last = lastClosed(heats, now);
  if (audience === "screen") return last && !isCrewHeat(last) ? runnersOf(last) : [];
  return heatsAt(heats, now, "open").filter(isPlayedByHand).flatMap(({ entries }) =>
    rivalsOf(entries, me)
  );
}

/** The modes that a page must know of: those of the open heats, and of the projector's replay. */
export function modesShown({ heats }: RoomView, audience: Audience, now: number): string[] {
  const replayed = audience === "screen" ? [lastClosed(heats, now)] : [];
  return [...heatsAt(heats, now, "open"), ...replayed].flatMap((heat) => heat?.mode ?? []);
}

/** The top rows, and those around a member. A member with no row counts as after the last. */
function near<Row extends Placed>(rows: Row[], me?: string): Row[] {
  const found = rows.findIndex(({ member }) => member === me);
  const own = found < 0 ? rows.length : found;
  return rows.filter((_, i) => i < TOP_ROWS || Math.abs(i - own) <= NEIGHBOURS);
}
