// Writes one board directly, since a million real submissions would take hours.

import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { toSeconds } from "../../game/game.ts";
import { integer } from "../../game/random.ts";
import { type Board, gradeOf, mainBoard, placeOf } from "../../server/boards/boards.ts";
import { boardKeys, type RunSummary } from "../../server/boards/records.ts";
import { applyTally, count, type CounterChanges } from "../../server/boards/tally.ts";
import { playerKeys } from "../../server/identity/records.ts";
import { randomHex } from "../../server/store/digest.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import type { Transaction } from "../../server/store/transaction.ts";
import { openStore } from "../../server/upkeep/open.ts";

export const BOARD: Board = mainBoard(courseOf(fire, "classic"), 0);
export const TOP_50 = "/api/leaderboard/fire";

const SAMPLE_SIZE = 1000;

/** Returns a random sample of the entries. */
export async function fillBoard(path: string, players: number): Promise<RunSummary[]> {
  const store = await openStore(path);
  const random = { seed: 1 };
  const runs = Array.from({ length: players }, (): RunSummary => ({
    id: randomHex(10),
    playerId: randomHex(16),
    game: "fire",
    mode: "classic",
    score: {
      noFireSeconds: toSeconds(integer(random, 200, 900)),
      burntCount: integer(random, 0, 400),
    },
    at: Date.now(),
  }));

  /** In the order of their keys, which SQLite takes many times faster. */
  const write = async <Value>(
    items: [string, Value][],
    put: (tx: Transaction, item: [string, Value]) => void,
  ) => {
    items.sort((a, b) => a[0] < b[0] ? -1 : 1);
    await store.transactInBatches(AS_SERVER, items, (tx, batch) => {
      for (const item of batch) put(tx, item);
    });
  };
  const byPlayer = runs.map((run): [string, RunSummary] => [run.playerId, run]);
  await write(
    byPlayer,
    (tx, [id]) => tx.set(playerKeys.player(id), { id, name: `Player ${id.slice(0, 4)}` }),
  );
  await write(byPlayer, (tx, [id, run]) => tx.set(boardKeys.best(id, BOARD.id), run));
  await write(
    runs.map((run) => [placeOf(BOARD, run), run]),
    (tx, [place, run]) => tx.set(boardKeys.entry(BOARD.id, place), run),
  );

  const tally: CounterChanges = new Map();
  for (const run of runs) count(tally, gradeOf(BOARD, run.score), 1);
  await write([...tally], (tx, counter) => applyTally(tx, BOARD.id, new Map([counter])));
  store.close();
  return runs.slice(0, SAMPLE_SIZE);
}
