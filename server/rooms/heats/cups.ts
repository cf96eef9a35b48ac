// A cup is a row of heats that run by themselves, with standings of its own.

import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { isDeepStrictEqual } from "node:util";
import { isCupUnderWay, ROOM_LIMITS } from "../../../protocol/heats.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { CupHeat, CupSaving, CupToSave, NewCup, SavedCup } from "../../../protocol/rooms.ts";
import type { Caller } from "../../identity/actor.ts";
import { plainName } from "../../identity/names.ts";
import { digest } from "../../store/digest.ts";
import type { Store } from "../../store/store.ts";
import { asHost, cleanTitle, refuseIfFull, updateRoom } from "../hosting.ts";
import { type Cup, type Heat, type Room, withoutBlanks } from "../records.ts";
import { appended, opening, plan, rescheduled } from "./heats.ts";

/** The default cup: 20 minutes with its breaks and last grace. The levels that teach come first. */
const PRESET: CupHeat[] = [
  { game: "firebreak", mode: "level-1", seconds: 240 },
  { game: "lander", mode: "level-1", seconds: 240 },
  { game: "fire", mode: "level-2", seconds: 240 },
  { game: "firebreak", mode: "classic", seconds: 320 },
];

export async function startCup(
  store: Store,
  caller: Caller,
  code: string,
  { title, heats = PRESET }: NewCup = {},
): Promise<Heat[]> {
  const named = title?.trim() ? { title: cleanTitle(title) } : {};
  const room = await updateRoom(store, asHost(caller, code), code, async (room, { now }) => {
    if (isCupUnderWay(room.heats, now)) {
      throw new Problem("wrong-stage", "A cup is under way. Let it finish, or end its heats.");
    }
    const cup = room.heatsMade + 1;
    const planned = await Promise.all(heats.map((heat) => plan(store, heat)));
    const [first, ...rest] = planned.map((heat): Heat => ({ ...heat, cup }));
    const followers = rest.map((heat): Heat => ({ ...heat, follows: true }));
    const cups = [...room.cups ?? [], { cup, ...named }];
    return appended({ ...room, cups }, rescheduled([opening(first, now), ...followers], now));
  });
  return room.heats.slice(-heats.length);
}

/** A cup's title. A repeated title gets a count, as in "Friday (2)". */
export function titleOfCup({ cups = [] }: Room, cup: Cup): string {
  if (!cup.title) return `Cup ${cups.indexOf(cup) + 1}`;
  const earlier = cups.filter(({ title }) => title === cup.title).indexOf(cup);
  return earlier > 0 ? `${cup.title} (${earlier + 1})` : cup.title;
}

/** The request that runs a cup again: its heats as they were planned, with no seeds. */
export function cupAgain(room: Room, { cup, title, planned }: Cup): NewCup {
  if (planned) return { title, heats: planned };
  const heats = room.heats.filter((heat) => heat.cup === cup).map((heat) => {
    const { game, mode, settings, practice, planned, seconds } = heat;
    const length = Math.max(planned ?? seconds, ROOM_LIMITS.minSeconds);
    const live = isLiveHeat(heat) && { live: true, crew: !!heat.crew || undefined };
    return withoutBlanks({ game, mode, seconds: length, settings, practice, ...live });
  });
  return { title, heats };
}

const idOf = ({ title }: CupToSave) => digest(plainName(title)).slice(0, 12);

export function savedCupsOf({ savedCups = [] }: Room): SavedCup[] {
  return savedCups.map((cup) => ({ id: idOf(cup), ...cup }));
}

export async function saveCup(
  store: Store,
  caller: Caller,
  code: string,
  { replace = true, ...asked }: CupSaving,
): Promise<SavedCup> {
  const cup = { title: cleanTitle(asked.title), heats: asked.heats };
  // Planning each heat refuses a cup that could not be started.
  await Promise.all(cup.heats.map((heat) => plan(store, heat)));
  await updateRoom(store, asHost(caller, code), code, (room) => {
    const namesake = room.savedCups?.find((other) => idOf(other) === idOf(cup));
    if (namesake && !replace && !isDeepStrictEqual(namesake.heats, cup.heats)) {
      throw new Problem("name-taken", `A saved cup is called ${namesake.title} already.`);
    }
    const savedCups = [...room.savedCups?.filter((other) => other !== namesake) ?? [], cup];
    if (savedCups.length > ROOM_LIMITS.savedCups) {
      const detail = `A room can keep ${ROOM_LIMITS.savedCups} cups. Forget one first.`;
      throw new Problem("room-limit", detail);
    }
    refuseIfFull({ ...room, savedCups });
    return { savedCups };
  });
  return { id: idOf(cup), ...cup };
}

export async function forgetCup(
  store: Store,
  caller: Caller,
  code: string,
  id: string,
): Promise<void> {
  await updateRoom(store, asHost(caller, code), code, ({ savedCups }) => (
    { savedCups: savedCups?.filter((cup) => idOf(cup) !== id) }
  ));
}

/** Adds cup records to a room from before format 3, where a cup was a heat and its followers. */
export function withCups(room: Room): Room {
  if (room.cups || !room.heats.some(({ follows }) => follows)) return room;
  let cup: number | undefined;
  const heats = room.heats.map((heat, i) => {
    if (heat.follows) cup ??= heat.heat;
    else cup = room.heats[i + 1]?.follows && heat.heat;
    return cup ? { ...heat, cup } : heat;
  });
  const numbers = new Set(heats.flatMap(({ cup }) => cup ?? []));
  return { ...room, heats, cups: Array.from(numbers, (cup) => ({ cup })) };
}
