// An export holds only the facts: secrets, players and runs. A restore derives the boards again,
// so an export is consistent even when it was taken while scores came in.

import { prepareDatabase } from "../keyring.ts";
import { runsOf } from "../players.ts";
import { FORMAT_VERSION, keys, type Player } from "../records.ts";
import type { Store } from "../store.ts";

/** JSON Lines: a header, each player followed by their runs, and a count that proves it whole. */
export async function* exportLines(store: Store): AsyncGenerator<string> {
  const line = (record: object) => JSON.stringify(record) + "\n";
  yield line({ type: "slow-burn", format: FORMAT_VERSION, secrets: await prepareDatabase(store) });
  const counts = { players: 0, runs: 0 };
  for await (const { value: player } of store.scan<Player>(keys.players)) {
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
