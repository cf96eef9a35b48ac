// A merge can hand runs to an owner whom an export has already passed. A run's own key never changes,
// so a last walk over those keys finds every one that was missed. A restore takes each run once.

import { boardKeys } from "../boards/records.ts";
import { findPlayer, newPlayer } from "../identity/player.ts";
import { isOfItsHeat } from "../rooms/heats/heats.ts";
import { roomKeys } from "../rooms/records.ts";
import { readSeats } from "../rooms/snapshot.ts";
import { runKeys } from "../runs/records.ts";
import type { Key } from "../store/keys.ts";
import { storeKeys } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Line } from "./lines.ts";

/** Call this before the export's walk, and read the lines that it returns after the walk. */
export async function movedLines(store: Store): Promise<AsyncGenerator<Line>> {
  const marks = await store.getMany([runKeys.moved(), storeKeys.bytes()]);
  const since = marks.map(({ versionstamp }) => versionstamp ?? "").sort().at(-1)!;
  return linesOfRunsSince(store, since);
}

async function* linesOfRunsSince(store: Store, since: string): AsyncGenerator<Line> {
  if (((await store.get(runKeys.moved())).versionstamp ?? "") <= since) return;

  const runs = await writtenSince(store, boardKeys.run(), since);
  for (const [id, own] of Map.groupBy(runs, ({ playerId }) => playerId)) {
    yield { type: "player", ...await findPlayer(store, id) ?? newPlayer(id) };
    for (const run of own) yield { type: "run", ...run };
  }

  const lines = [
    ...(await writtenSince(store, roomKeys.run(), since)).map((run) => ({
      type: "room-run" as const,
      ...run,
    })),
    ...(await writtenSince(store, roomKeys.pilot(), since)).map((pilot) => ({
      type: "pilot" as const,
      ...pilot,
    })),
    ...(await writtenSince(store, roomKeys.review(), since)).map((review) => ({
      type: "review" as const,
      ...review,
    })),
  ];
  for (const [code, inRoom] of Map.groupBy(lines, ({ code }) => code)) {
    const { value: room } = await store.get(roomKeys.room(code));
    if (!room) continue;
    yield { type: "room", ...room };
    for (const { value: { results: _, ...member } } of await readSeats(store, code)) {
      const own = inRoom.filter((line) =>
        line.member === member.id && (line.type === "review" || isOfItsHeat(room, line))
      );
      if (own.length > 0) yield { type: "member", code, ...member };
      yield* own;
    }
  }
}

async function writtenSince<Value>(
  store: Store,
  prefix: Key<Value>,
  since: string,
): Promise<Value[]> {
  const values: Value[] = [];
  for await (const { value, versionstamp } of store.scan(prefix)) {
    if (versionstamp > since) values.push(value);
  }
  return values;
}
