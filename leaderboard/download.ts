// Everything stored about a player, as the JSON of `PlayerData`. It is written a run at a time, since
// all of a keen player's runs at once would take hundreds of megabytes.

import { setTimeout as sleep } from "node:timers/promises";
import type { PlayerData } from "../protocol/responses.ts";
import { tagOf } from "./names.ts";
import { findPlayer } from "./players.ts";
import { keys } from "./records.ts";
import { publish, runsWithIds } from "./runs.ts";
import type { Store } from "./store.ts";

/** Pieces are gathered up to this length, so that small runs do not each take a write. */
const CHUNK_LENGTH = 32 * 1024;

const NOBODY: PlayerData = { playerId: null, name: null, tag: null, banned: false, runs: [] };

let lastTurn: Promise<void> = Promise.resolve();

/** All downloads together make one piece for each pass of the event loop, so others get their turn. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => sleep(0));
  return lastTurn;
}

/** `pay` is told how many runs have been found, and may refuse the rest by throwing. */
export async function downloadPlayer(
  store: Store,
  id: string | undefined,
  pay: (runs: number) => void = () => {},
): Promise<Iterable<string> | AsyncIterable<string>> {
  const player = id && await findPlayer(store, id);
  if (!player) return [JSON.stringify(NOBODY)];
  const played: { id: string; at: number }[] = [];
  for await (const { value: { id, at } } of store.scan(keys.played(player.id))) {
    pay(1);
    played.push({ id, at });
  }
  const ids = played.sort((a, b) => a.at - b.at).map((run) => run.id);
  const about: Omit<PlayerData, "runs"> = {
    playerId: id,
    name: player.name || null,
    tag: tagOf(id),
    banned: !!player.banned,
  };
  return writeJson(store, about, ids);
}

async function* writeJson(
  store: Store,
  about: Omit<PlayerData, "runs">,
  runIds: string[],
): AsyncGenerator<string> {
  let chunk = `${JSON.stringify(about).slice(0, -1)},"runs":[`;
  let separator = "";
  for await (const run of runsWithIds(store, runIds)) {
    if (!run) continue;
    chunk += separator + JSON.stringify(publish(run, about.name ?? ""));
    separator = ",";
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    await nextTurn();
  }
  yield `${chunk}]}`;
}
