// "Play together": a room with none of a room's forms, in which friends start one round after another.

import { toSeconds } from "../../../game/game.ts";
import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { ROOM_LIMITS, stageOf } from "../../../protocol/heats.ts";
import type { NewRound } from "../../../protocol/live.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { Friendly } from "../../../protocol/rooms.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import { gameNamed } from "../../runs/courses.ts";
import type { Transaction } from "../../store/transaction.ts";
import { dropRoom } from "../erasure.ts";
import { appended, opening, plan } from "../heats/heats.ts";
import { roomsMadeBy, updateRoom } from "../hosting.ts";
import { type Heat, type Room, roomKeys, withoutBlanks } from "../records.ts";
import { refuseOutsider, refuseUnlessHost, type Rooms } from "../rooms.ts";

/** Beyond the longest round: for the countdown, for someone who comes late, and for their last moves. */
const SPARE_SECONDS = 30;

/** Rooms for friends have a limit of their own, so that a few races never keep out a class. */
export async function asFriendly(friendly: Friendly, tx: Transaction, room: Room): Promise<Room> {
  const earlier = (await roomsMadeBy(tx.unchecked, room.hosts[0])).filter(({ friendly }) =>
    friendly
  );
  if (earlier.length >= ROOM_LIMITS.roomsPerHost) await dropOldestUnused(tx, earlier);
  return { ...room, friendly: withoutBlanks(friendly) };
}

/** A room that holds any result or work is erased only by its host's choice. */
async function dropOldestUnused(tx: Transaction, rooms: Room[]): Promise<void> {
  const isUnused = ({ heats, teaching, savedCups }: Room) =>
    heats.length === 0 && !teaching && !savedCups?.length;
  const oldest = rooms.filter(isUnused).sort((a, b) => a.changedAt - b.changedAt).at(0);
  // It is read again, so that the commit fails if a round starts there meanwhile.
  const room = oldest && await tx.get(roomKeys.room(oldest.code));
  if (room && isUnused(room)) return dropRoom(tx, room);
  const detail = `You can have ${ROOM_LIMITS.roomsPerHost} rooms for friends at once. ` +
    "Play on in one of yours, or erase one: open it and press “Run the room”.";
  throw new Problem("room-limit", detail);
}

/** Two friends who press together get the same round, and they play on if the maker has left. */
export async function startRound(
  rooms: Rooms,
  caller: Caller,
  code: string,
  asked: NewRound,
): Promise<Heat> {
  const { store } = rooms;
  const seconds = Math.ceil(toSeconds(gameNamed(asked.game).maxTicks)) + SPARE_SECONDS;
  const isUnderWay = (heat: Heat, now: number) => isLiveHeat(heat) && stageOf(heat, now) === "open";
  const { heats, changedAt } = await updateRoom(
    store,
    asPlayer(caller),
    code,
    async (room, { now }) => {
      if (room.friendly && room.heatsMade > 0) {
        refuseOutsider(
          await rooms.read(code),
          caller.playerId,
        );
      } else refuseUnlessHost({ room }, caller.playerId);
      if (room.heats.some((heat) => isUnderWay(heat, now))) return {};
      // A crew shares its place, which would add nothing to the tally.
      const heat = await plan(store, { ...asked, seconds, live: true, practice: asked.crew });
      return appended(room, [opening(heat, now)]);
    },
  );
  return heats.findLast((heat) => isUnderWay(heat, changedAt))!;
}
