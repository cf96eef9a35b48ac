// Everything stored about a player, as the JSON of `PlayerData`. It is written a run at a time, since
// all of a keen player's runs at once would take hundreds of megabytes.

import { setTimeout as sleep } from "node:timers/promises";
import type { PlayerData, PublicRun } from "../protocol/responses.ts";
import { tagOf } from "./names.ts";
import { findPlayer } from "./players.ts";
import { keys } from "./records.ts";
import { publish } from "./runs.ts";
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

/** What is stored about a player outside the public boards. */
export interface Elsewhere {
  rooms?: PlayerData["rooms"];
  devices?: PlayerData["devices"];
  runs: AsyncIterable<PublicRun> | PublicRun[];
}

/** `pay` is told how many runs have been found, and may refuse the rest by throwing. */
export async function downloadPlayer(
  store: Store,
  id: string | undefined,
  elsewhere: Elsewhere = { runs: [] },
  pay: (runs: number) => void = () => {},
): Promise<Iterable<string> | AsyncIterable<string>> {
  const player = id && await findPlayer(store, id);
  if (!id || (!player && !elsewhere.rooms)) return [JSON.stringify(NOBODY)];
  const played: { id: string; at: number }[] = [];
  for await (const { value } of store.scan(keys.played(id))) {
    pay(1);
    played.push({ id: value.id, at: value.at });
  }
  const { name = "", banned = false, resetNames } = player || {};
  const runs = async function* () {
    const inOrder = played.sort((a, b) => a.at - b.at).map((run) => keys.run(run.id));
    for await (const run of store.each(inOrder)) if (run) yield publish(run, name);
    yield* elsewhere.runs;
  };
  const about = { playerId: id, name: name || null, tag: tagOf(id), banned };
  return writeJson(
    { ...about, resetNames, rooms: elsewhere.rooms, devices: elsewhere.devices },
    runs(),
  );
}

async function* writeJson(
  about: Omit<PlayerData, "runs">,
  runs: AsyncIterable<PublicRun>,
): AsyncGenerator<string> {
  let chunk = `${JSON.stringify(about).slice(0, -1)},"runs":[`;
  let separator = "";
  for await (const run of runs) {
    chunk += separator + JSON.stringify(run);
    separator = ",";
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
    await nextTurn();
  }
  yield `${chunk}]}`;
}
