// Writes one board directly, since a million real submissions would take hours.

import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { toSeconds } from "../../game/game.ts";
import { integer } from "../../game/random.ts";
import { openArcade } from "../../leaderboard/arcade.ts";
import { type Board, gradeOf, mainBoard, placeOf } from "../../leaderboard/boards.ts";
import { randomHex } from "../../leaderboard/digest.ts";
import { keys, type RunSummary } from "../../leaderboard/records.ts";
import type { Commit } from "../../leaderboard/store.ts";
import { applyTally, count, type Tally } from "../../leaderboard/tally.ts";

export const BOARD: Board = mainBoard(courseOf(fire, "classic"), 0);
export const TOP_50 = "/api/leaderboard/fire";

/** Within KV's limits on one commit. */
const KEYS_PER_COMMIT = 600;
const SAMPLE_SIZE = 1000;

/** Answers with a random sample of the entries. */
export async function fillBoard(path: string, players: number): Promise<RunSummary[]> {
  const { store } = await openArcade(path);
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
    put: (commit: Commit, item: [string, Value]) => void,
  ) => {
    items.sort((a, b) => a[0] < b[0] ? -1 : 1);
    for (let i = 0; i < items.length; i += KEYS_PER_COMMIT) {
      await store.commit((commit) =>
        items.slice(i, i + KEYS_PER_COMMIT).forEach((item) => put(commit, item))
      );
    }
  };
  const byPlayer = runs.map((run): [string, RunSummary] => [run.playerId, run]);
  await write(
    byPlayer,
    (commit, [id]) => commit.set(keys.player(id), { id, name: `Player ${id.slice(0, 4)}` }),
  );
  await write(byPlayer, (commit, [id, run]) => commit.set(keys.best(id, BOARD.id), run));
  await write(
    runs.map((run) => [placeOf(BOARD, run), run]),
    (commit, [place, run]) => commit.set(keys.entry(BOARD.id, place), run),
  );

  const tally: Tally = new Map();
  for (const run of runs) count(tally, gradeOf(BOARD, run.score), 1);
  await write([...tally], (commit, counter) => applyTally(commit, BOARD.id, new Map([counter])));
  store.close();
  return runs.slice(0, SAMPLE_SIZE);
}
