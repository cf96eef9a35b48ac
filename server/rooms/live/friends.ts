// "Play together": a room with none of a room's forms, in which friends start one round after another.

import { toSeconds } from "../../../game/game.ts";
import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { stageOf } from "../../../protocol/heats.ts";
import type { NewRound } from "../../../protocol/live.ts";
import type { Friendly } from "../../../protocol/rooms.ts";
import { asPlayer, type Caller } from "../../identity/actor.ts";
import { gameNamed } from "../../runs/courses.ts";
import type { Transaction } from "../../store/transaction.ts";
import { dropRoom } from "../erasure.ts";
import { appended, opening, plan } from "../heats/heats.ts";
import { roomsMadeBy, updateRoom } from "../hosting.ts";
import { type Heat, type Room, roomKeys, withoutBlanks } from "../records.ts";
import { refuseOutsider, refuseUnlessHost, type Rooms } from "../rooms.ts";

/** Nobody tidies up after a few races, so a player's oldest such room makes way for a new one. */
const ROOMS_KEPT = 10;
/** Beyond the longest round: for the countdown, for someone who comes late, and for their last moves. */
const SPARE_SECONDS = 30;

export async function asFriendly(friendly: Friendly, tx: Transaction, room: Room): Promise<Room> {
  const earlier = (await roomsMadeBy(tx.unchecked, room.hosts[0])).filter(({ friendly }) =>
    friendly
  );
  const oldest = earlier.sort((a, b) => b.changedAt - a.changedAt).at(ROOMS_KEPT - 1);
  const dropped = oldest && await tx.get(roomKeys.room(oldest.code));
  if (dropped) dropRoom(tx, dropped);
  return { ...room, friendly: withoutBlanks(friendly) };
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
