// A player's rooms, as a part of all that is stored about them.

import { detailsOf } from "../../../protocol/member-details.ts";
import type { PlayerData, PublicRun } from "../../../protocol/responses.ts";
import { OVERALL } from "../class/records.ts";
import { publishInRoom, runsOfMember } from "../heats/runs.ts";
import { teamOf } from "../members/teams.ts";
import { roomsOf } from "../of-player.ts";
import { roomKeys } from "../records.ts";
import { isHost, type Rooms, seatOf } from "../rooms.ts";

export async function downloadRooms(
  rooms: Rooms,
  playerId: string,
  pay: (runs: number, pilots: number) => void,
): Promise<Pick<PlayerData, "rooms"> & { runs?: AsyncIterable<PublicRun> }> {
  const { store } = rooms;
  const own = (await roomsOf(rooms, playerId)).map((snapshot) => ({
    room: snapshot.room,
    me: seatOf(snapshot, playerId)?.value,
  }));
  if (own.length === 0) return {};

  const listed = await Promise.all(own.map(async ({ room, me }) => {
    const about = { code: room.code, title: room.title, isHost: isHost({ room }, playerId) };
    if (!me) return { ...about, name: null };
    const results = Object.values(me.results);
    for (const { tries, bot } of results) pay(tries, bot ? 1 : 0);
    const pilots = results.some(({ bot }) => bot)
      ? await store.values(roomKeys.pilot(room.code, me.id))
      : undefined;
    const reviews = room.teaching && await store.values(roomKeys.review(room.code, me.id));
    return {
      ...about,
      name: me.name,
      team: teamOf(room, me)?.name,
      ...detailsOf(me),
      joinedAt: new Date(me.joinedAt).toISOString(),
      offer: me.offer?.id,
      reviews: reviews?.filter(({ comment, mark }) => comment || mark !== undefined)
        .map(({ task, comment, mark, otherMarks }) => ({
          task: task === OVERALL ? undefined : task,
          comment,
          mark,
          otherMarks,
        })),
      pilots: pilots?.map(({ heat, source, language }) => ({ heat, source, language })),
    };
  }));
  const runs = async function* () {
    for (const { room, me } of own) {
      if (!me) continue;
      for await (const run of runsOfMember(store, room.code, me.id)) {
        yield publishInRoom(run, me.name);
      }
    }
  };
  return { rooms: listed, runs: runs() };
}
