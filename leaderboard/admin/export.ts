// An export holds only the facts: secrets, players and runs. A restore derives the boards again,
// so an export is consistent even when it was taken while scores came in.

import { prepareDatabase } from "../migrations.ts";
import { runsOf } from "../players.ts";
import { keys } from "../records.ts";
import type { Store } from "../store.ts";

/** In format 2, a player with runs may have no name. */
export const EXPORT_FORMAT = 2;

/** JSON Lines: a header, each player followed by their runs, and a count that proves it whole. */
export async function* exportLines(store: Store): AsyncGenerator<string> {
  const line = (record: object) => JSON.stringify(record) + "\n";
  yield line({ type: "slow-burn", format: EXPORT_FORMAT, secrets: await prepareDatabase(store) });
  const counts = { players: 0, runs: 0 };
  for await (const { value: player } of store.scan(keys.player())) {
    counts.players++;
    yield line({ type: "player", ...player });
    // A ban may be halfway through removing them.
    if (player.banned) continue;
    for await (const run of runsOf(store, player.id)) {
      counts.runs++;
      yield line({ type: "run", ...run });
    }
  }
  yield line({ type: "end", ...counts });
}
