// Everything stored about a player, as the JSON of `PlayerData`. It is written a run at a time, since
// all of a keen player's runs at once would take hundreds of megabytes.

import type { PlayerData, PublicRun } from "../../protocol/responses.ts";
import { tagOf } from "../identity/names.ts";
import { findPlayer, newPlayer } from "../identity/player.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { inSlice } from "../store/slices.ts";
import { HOLDINGS } from "./holdings.ts";

/** Pieces are gathered up to this length, so that small runs do not each take a write. */
const CHUNK_LENGTH = 32 * 1024;

const NOBODY: PlayerData = { playerId: null, name: null, tag: null, banned: false, runs: [] };

/** Streams a player's data. `pay` is told how many runs were found, and may refuse by throwing. */
export async function downloadPlayer(
  rooms: Rooms,
  id: string | undefined,
  devices?: PlayerData["devices"],
  pay: (runs: number) => void = () => {},
): Promise<Iterable<string> | AsyncIterable<string>> {
  if (!id) return [JSON.stringify(NOBODY)];
  const player = await findPlayer(rooms.store, id);
  const [held, runs]: [Partial<PlayerData>, AsyncIterable<PublicRun>[]] = [{}, []];
  for (const holding of HOLDINGS) {
    const { runs: own, ...part } = await holding.download(rooms, player ?? newPlayer(id), pay);
    Object.assign(held, part);
    if (own) runs.push(own);
  }
  if (!player && Object.keys(held).length === 0) return [JSON.stringify(NOBODY)];
  const { name, banned = false, resetNames } = player ?? {};
  return writeJson({
    playerId: id,
    name: name || null,
    tag: tagOf(id),
    banned,
    resetNames,
    ...held,
    devices,
  }, runs);
}

async function* writeJson(
  about: Omit<PlayerData, "runs">,
  lists: AsyncIterable<PublicRun>[],
): AsyncGenerator<string> {
  let chunk = `${JSON.stringify(about).slice(0, -1)},"runs":[`;
  let separator = "";
  for (const runs of lists) {
    for await (const run of runs) {
      chunk += separator + await inSlice(() => JSON.stringify(run));
      separator = ",";
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = "";
    }
  }
  yield `${chunk}]}`;
}
