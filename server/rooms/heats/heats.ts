// A room's programme. Nothing happens when a heat opens or closes: its times alone say so, which is
// why a room goes on with no host and on any instance.

import { isDeepStrictEqual } from "node:util";
import type { Course } from "../../../game/course.ts";
import { initialSettings, type Settings, snap } from "../../../game/dials.ts";
import { CREW_GROUNDS, crewGround } from "../../../game/firebreak/crew/grounds.ts";
import { CREW_RULES } from "../../../game/firebreak/crew/mod.ts";
import { firebreak } from "../../../game/firebreak/mod.ts";
import type { Level } from "../../../game/modes.ts";
import { isBotHeat, isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { BREAK_MS, ROOM_LIMITS, stageOf } from "../../../protocol/heats.ts";
import { MAX_LIVE_SECONDS } from "../../../protocol/live-clock.ts";
import { PILOT_LIMITS, USUAL_ROUNDS } from "../../../protocol/pilots.ts";
import { malformed, Problem } from "../../../protocol/problem.ts";
import type { CupHeat, HeatChange, NewHeat } from "../../../protocol/rooms.ts";
import type { Caller } from "../../identity/actor.ts";
import { wholeCourse } from "../../levels/catalogue.ts";
import { courseNamed, courseOfRun, gameNamed } from "../../runs/courses.ts";
import { randomSeed } from "../../runs/tickets.ts";
import type { Database } from "../../store/database.ts";
import { randomHex } from "../../store/digest.ts";
import type { Store } from "../../store/store.ts";
import { asHost, refuseIfFull, updateRoom } from "../hosting.ts";
import type { Heat, Room, RoomRun, StoredPilot } from "../records.ts";
import { rulesOfHeat } from "./kinds.ts";

const MAX_AHEAD_MS = ROOM_LIMITS.maxSeconds * 1000;
/** An opening time this far in the past is accepted, since a host's clock may be behind. */
const JUST_NOW_MS = 5 * 60_000;
/** The countdown, the round, and time for the latest of its moves. */
const CREW_SECONDS = 60;
const MAX_DAYS = ROOM_LIMITS.maxSeconds / 86_400;

export function heatNumbered({ heats }: Room, number: number | string): Heat {
  const heat = heats.find(({ heat }) => String(heat) === String(number));
  if (!heat) throw new Problem("not-found", "This room has no such heat. Check its number.");
  return heat;
}

/** A heat's shared level, if it is on one. Throws if the level has been taken down. */
export async function levelOfHeat(store: Store, heat: Heat): Promise<Level | undefined> {
  const course = await wholeCourse(store, courseOfRun(heat), { evenIfWithdrawn: true });
  return course.levelId ? course.level : undefined;
}

export async function addHeat(
  store: Store,
  caller: Caller,
  code: string,
  asked: NewHeat,
): Promise<Heat> {
  const room = await updateRoom(store, asHost(caller, code), code, async (room, { now }) => {
    const heat = withBots(room, await plan(store, asked), asked);
    if (asked.opensAt === null) return appended(room, [heat]);
    const askedAt = asked.opensAt ? Date.parse(asked.opensAt) : now;
    if (askedAt < now - JUST_NOW_MS) {
      throw new Problem("malformed", "That time has passed. Choose a later one, or open it now.");
    }
    const opensAt = Math.max(askedAt, now);
    if (opensAt > now + MAX_AHEAD_MS) {
      throw malformed("opensAt", { expected: `at most ${MAX_DAYS} days from now` });
    }
    return appended(room, [opening(heat, opensAt)]);
  });
  return room.heats.at(-1)!;
}

export function withBots({ heats }: Room, heat: Heat, { bots, rounds, seed }: NewHeat): Heat {
  if (!bots && rounds) throw malformed("rounds", { expected: 'none, unless "bots" is true' });
  if (!bots) return heat;
  if (isLiveHeat(heat)) {
    throw malformed("bots", { expected: "none, since people play a live heat" });
  }
  if (seed !== undefined) {
    throw malformed("seed", { expected: "none, since nobody may know a bot heat's grounds" });
  }
  if (heats.filter(isBotHeat).length >= PILOT_LIMITS.heatsInRoom) {
    const detail =
      `A room can have ${PILOT_LIMITS.heatsInRoom} bot heats. Make a new room for more.`;
    throw new Problem("room-limit", detail);
  }
  return { ...heat, seed: randomSeed(), rounds: rounds ?? USUAL_ROUNDS };
}

export async function changeHeat(
  store: Store,
  caller: Caller,
  code: string,
  number: string,
  change: HeatChange,
): Promise<Heat> {
  const room = await updateRoom(store, asHost(caller, code), code, (room, { now }) => {
    const old = heatNumbered(room, number);
    const heats = room.heats.map((heat) => heat === old ? changed(heat, change, now) : heat);
    return { heats: rescheduled(heats, now) };
  });
  return heatNumbered(room, number);
}

function changed(heat: Heat, change: HeatChange, now: number): Heat {
  const stage = stageOf(heat, now);
  const refuse = (detail: string): never => {
    throw new Problem("wrong-stage", detail);
  };
  if (!("state" in change)) {
    const closesAt = "closesAt" in change
      ? Date.parse(change.closesAt)
      : heat.closesAt! + change.addSeconds * 1000;
    if (isLiveHeat(heat)) refuse("A live heat is one round, and cannot be extended.");
    if (stage === "coming" || stage === "closed") refuse("Only an open heat can be extended.");
    if (closesAt < heat.closesAt! || closesAt > heat.opensAt! + MAX_AHEAD_MS) {
      throw malformed(
        "closesAt",
        { expected: `a later close, at most ${MAX_DAYS} days after the heat opened` },
      );
    }
    return closing(heat, closesAt);
  }
  if (change.state === "closed") {
    if (stage === "coming") refuse("That heat has not opened. Cancel it instead.");
    return stage === "open" ? closing(heat, now) : heat;
  }
  if (stage === "coming") return opening(heat, now);
  return stage === "open" ? heat : refuse("That heat has closed. Add a new one.");
}

export function opening(heat: Heat, opensAt: number): Heat {
  return { ...heat, opensAt, closesAt: opensAt + heat.seconds * 1000 };
}

export function closing(heat: Heat, closesAt: number): Heat {
  const seconds = Math.round((closesAt - heat.opensAt!) / 1000);
  return { ...heat, closesAt, seconds, planned: heat.planned ?? heat.seconds };
}

/** Moves each heat of a cup that has yet to open, to a break after the one before it. */
export function rescheduled(heats: Heat[], now: number): Heat[] {
  let last: Heat | undefined;
  return heats.map((heat) => {
    const moves = heat.follows && last && last.cup === heat.cup && stageOf(heat, now) === "coming";
    return last = moves ? opening(heat, Math.max(last!.closesAt! + BREAK_MS, now)) : heat;
  });
}

export function appended(room: Room, added: Heat[]): Room {
  const { heats, heatsMade } = room;
  if (heats.length + added.length > ROOM_LIMITS.heats) {
    const detail = `A room can have ${ROOM_LIMITS.heats} heats. Make a new room for more.`;
    throw new Problem("room-limit", detail);
  }
  const numbered = added.map((heat, i) => ({ ...heat, heat: heatsMade + 1 + i, id: randomHex(4) }));
  const longer = { ...room, heats: [...heats, ...numbered], heatsMade: heatsMade + added.length };
  refuseIfFull(longer);
  return longer;
}

/** Checks a requested heat, and returns it with neither a number nor a time yet. */
export async function plan(
  store: Database,
  asked: CupHeat,
): Promise<Heat> {
  const heat = await groundOf(store, asked);
  if (asked.crew) return forCrews(heat, asked.seed);
  return asked.live
    ? { ...heat, live: true, seconds: Math.min(heat.seconds, MAX_LIVE_SECONDS) }
    : heat;
}

/** A crew's mode names a ground of its own, and its round always fits into its time. */
function forCrews(heat: Heat, seed = randomSeed()): Heat {
  if (heat.game !== firebreak.id) throw malformed("game", { expected: "firebreak, for a crew" });
  if (!crewGround(heat.mode)) {
    const modes = CREW_GROUNDS.map(({ mode }) => mode).join(", ");
    throw malformed("mode", { expected: `one of ${modes}, for a crew` });
  }
  return { ...heat, seed, seconds: CREW_SECONDS, live: true, crew: CREW_RULES };
}

async function groundOf(
  store: Database,
  { game, mode, seconds, settings, seed: chosen, practice }: CupHeat,
): Promise<Heat> {
  const course = await wholeCourse(store, courseNamed(gameNamed(game), mode));
  const { rulesVersion } = course.game;
  const flags = {
    ...practice && { practice },
    ...course.levelId && { levelName: course.label },
    ...chosen !== undefined && !course.level && { tried: true as const },
  };
  const heat = { heat: 0, game, mode, rulesVersion, seconds, ...flags };
  const seed = course.level?.seed ?? chosen ?? randomSeed();
  if (course.seeding === "chosen") return { ...heat, seed, settings: checked(course, settings) };
  if (settings) {
    throw malformed("settings", { expected: "none, since only a custom heat has them" });
  }
  return { ...heat, seed };
}

function checked({ game: { dials } }: Course, asked: Settings = {}): Settings {
  for (const [id, value] of Object.entries(asked)) {
    const dial = dials.find((dial) => dial.id === id);
    if (!dial) {
      throw malformed("settings", { expected: `only ${dials.map(({ id }) => id).join(", ")}` });
    }
    if (snap(dial, value) !== value) {
      throw malformed(
        `settings.${id}`,
        { expected: `${dial.min} to ${dial.max}, in steps of ${dial.step}` },
      );
    }
  }
  return { ...initialSettings(dials), ...asked };
}

export function isOfItsHeat({ heats }: Room, run: RoomRun | StoredPilot): boolean {
  const heat = heats.find(({ heat }) => heat === run.heat);
  if (!heat) return false;
  if ("source" in run) return isBotHeat(heat);
  const dealt = { ...heat, seed: rulesOfHeat(heat).seedOf(run) };
  return (["game", "mode", "rulesVersion", "seed", "settings"] as const)
    .every((field) => isDeepStrictEqual(dealt[field], run[field]));
}
