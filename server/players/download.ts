// Everything stored about a player, as the JSON of `PlayerData`. It is written a run at a time, since
// all of a keen player's runs at once would take hundreds of megabytes.

import type { PlayerData, PublicRun } from "../../protocol/responses.ts";
import { boardKeys } from "../boards/records.ts";
import { publish } from "../boards/runs.ts";
import { tagOf } from "../identity/names.ts";
import { findPlayer } from "../identity/player.ts";
import { findLevels, levelIdsBy, publicLevel } from "../levels/catalogue.ts";
import { roomsOf } from "../rooms/of-player.ts";
import { roomKeys } from "../rooms/records.ts";
import { isHost, type Rooms, seatOf } from "../rooms/rooms.ts";
import { publishInRoom, runsOfMember } from "../rooms/runs.ts";
import { inSlice } from "../store/slices.ts";

/** Pieces are gathered up to this length, so that small runs do not each take a write. */
const CHUNK_LENGTH = 32 * 1024;
/** A level or a pilot costs as much to download as this many runs. */
const RUNS_PER_LEVEL = 10;

const NOBODY: PlayerData = { playerId: null, name: null, tag: null, banned: false, runs: [] };

/** `pay` is told how many runs have been found, and may refuse the rest by throwing. */
export async function downloadPlayer(
  rooms: Rooms,
  id: string | undefined,
  devices?: PlayerData["devices"],
  pay: (runs: number) => void = () => {},
): Promise<Iterable<string> | AsyncIterable<string>> {
  const { store } = rooms;
  const [player, snapshots = []] = id
    ? await Promise.all([findPlayer(store, id), roomsOf(rooms, id)])
    : [];
  if (!id || (!player && snapshots.length === 0)) return [JSON.stringify(NOBODY)];
  const played: { id: string; at: number }[] = [];
  for await (const { value } of store.scan(boardKeys.played(id))) {
    pay(1);
    played.push({ id: value.id, at: value.at });
  }
  const inRooms = snapshots.map((snapshot) => (
    { ...snapshot.room, isHost: isHost(snapshot, id), me: seatOf(snapshot, id)?.value }
  ));
  for (const { me } of inRooms) {
    for (const { tries } of Object.values(me?.results ?? {})) pay(tries);
  }

  const { name = "", banned = false, resetNames } = player ?? {};
  const runs = async function* () {
    const inOrder = played.sort((a, b) => a.at - b.at).map((run) => boardKeys.run(run.id));
    for await (const run of store.each(inOrder)) if (run) yield publish(run, name);
    for (const { code, me } of inRooms) {
      if (!me) continue;
      for await (const run of runsOfMember(store, code, me.id)) yield publishInRoom(run, me.name);
    }
  };
  const listed = await Promise.all(inRooms.map(async ({ code, title, isHost, me }) => {
    const hasPilots = Object.values(me?.results ?? {}).some(({ bot }) => bot);
    const pilots = hasPilots ? await store.values(roomKeys.pilot(code, me!.id)) : undefined;
    pay(RUNS_PER_LEVEL * (pilots?.length ?? 0));
    return {
      code,
      title,
      isHost,
      name: me?.name ?? null,
      pilots: pilots?.map(({ heat, source }) => ({ heat, source })),
    };
  }));
  const levelIds = await levelIdsBy(store, id);
  pay(RUNS_PER_LEVEL * levelIds.length);
  const made = await findLevels(store, levelIds);
  const levels = made.length > 0
    ? await Promise.all(made.map((level) => publicLevel(store, level)))
    : undefined;
  const about = { playerId: id, name: name || null, tag: tagOf(id), banned, resetNames, levels };
  return writeJson({ ...about, rooms: listed.length > 0 ? listed : undefined, devices }, runs());
}

async function* writeJson(
  about: Omit<PlayerData, "runs">,
  runs: AsyncIterable<PublicRun>,
): AsyncGenerator<string> {
  let chunk = `${JSON.stringify(about).slice(0, -1)},"runs":[`;
  let separator = "";
  for await (const run of runs) {
    chunk += separator + await inSlice(() => JSON.stringify(run));
    separator = ",";
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield `${chunk}]}`;
}
