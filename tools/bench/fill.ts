// Writes one board directly, since a million real submissions would take hours.

import { fire } from "../../game/fire/mod.ts";
import { toSeconds } from "../../game/game.ts";
import { integer } from "../../game/random.ts";
import { openArcade } from "../../leaderboard/arcade.ts";
import { type Board, boardOf, gradeOf, placeOf } from "../../leaderboard/boards.ts";
import { randomHex } from "../../leaderboard/digest.ts";
import { keys, type RunSummary } from "../../leaderboard/records.ts";
import { applyTally, count, type Tally } from "../../leaderboard/tally.ts";

export const BOARD: Board = boardOf(fire, "classic", fire.mainRanking("classic"), "all");
export const TOP_50 = "/api/leaderboard/fire";

/** Within KV's limits on one commit. */
const PLAYERS_PER_COMMIT = 250;
const COUNTERS_PER_COMMIT = 900;
const SAMPLE_SIZE = 1000;

/** Answers with a random sample of the entries. */
export async function fillBoard(path: string, players: number): Promise<RunSummary[]> {
  const { store } = await openArcade(path);
  const random = { seed: 1 };
  const tally: Tally = new Map();
  const sample: RunSummary[] = [];
  for (let first = 0; first < players; first += PLAYERS_PER_COMMIT) {
    await store.commit((atomic) => {
      for (let i = first; i < Math.min(first + PLAYERS_PER_COMMIT, players); i++) {
        const score = {
          noFireSeconds: toSeconds(integer(random, 200, 900)),
          burntCount: integer(random, 0, 400),
        };
        const playerId = randomHex(16);
        const run: RunSummary = {
          id: randomHex(10),
          playerId,
          game: "fire",
          mode: "classic",
          score,
          at: Date.now(),
        };
        atomic.set(keys.player(playerId), { id: playerId, name: `Player ${i}` })
          .set(keys.best(playerId, BOARD.id), run)
          .set(keys.entry(BOARD.id, placeOf(BOARD, run)), run);
        count(tally, gradeOf(BOARD, score), 1);
        if (i < SAMPLE_SIZE) sample.push(run);
      }
    });
  }
  const counters = [...tally];
  for (let i = 0; i < counters.length; i += COUNTERS_PER_COMMIT) {
    await store.commit((atomic) =>
      applyTally(atomic, BOARD.id, new Map(counters.slice(i, i + COUNTERS_PER_COMMIT)))
    );
  }
  store.close();
  return sample;
}
