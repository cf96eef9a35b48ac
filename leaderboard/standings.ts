// Reading the boards. No read here grows with the size of a board.

import type { Score } from "../game/score.ts";
import { type Board, boardsFor, gradeOf, placeOf } from "./boards.ts";
import { isDate } from "../protocol/calendar.ts";
import { tagOf } from "./names.ts";
import { keys, type Player, type RunSummary } from "./records.ts";
import { after, type Store } from "./store.ts";
import { readCensus, readTally } from "./tally.ts";

/** On a board that never holds still, the last try stands: right but for the writes in flight. */
const SNAPSHOT_TRIES = 5;

export interface Entry {
  rank: number;
  name: string;
  tag: string;
  score: Score;
  runId: string;
  at: string;
}

export interface Page {
  entries: Entry[];
  total: number;
  /** The cursor of the following page. */
  next: string | null;
}

export interface Window {
  limit: number;
  cursor?: string;
  /** A player's id. The page is empty if they are not on the board. */
  around?: string;
}

/** Where a player's best run stands on one board. */
export interface Standing {
  by: string;
  period: "all" | "week" | "day";
  runId: string;
  rank: number;
  total: number;
  /** The percentage of the other players who did worse, rounded down. */
  betterThan: number;
}

export async function readPage(store: Store, board: Board, window: Window): Promise<Page> {
  // Entries and counters take separate reads. They belong together if the board did not change.
  for (let tries = 1;; tries++) {
    const before = await readCensus(store, board.id);
    const found = await listRuns(store, board, window);
    if (found.length === 0) return { entries: [], total: before.total, next: null };
    const runs = found.slice(0, window.limit);
    const grades = runs.map((run) => gradeOf(board, run.score));
    const [first, players] = await Promise.all([
      readTally(store, board.id, grades[0]),
      store.getMany<Player>(runs.map((run) => keys.player(run.playerId))),
    ]);
    if (first.version !== before.version && tries < SNAPSHOT_TRIES) continue;

    // The page may begin among equal scores; from the next score on, a rank is a position.
    const tiedOnPage = grades.lastIndexOf(grades[0]) + 1;
    const rankOf = (grade: string) =>
      first.better + 1 +
      (grade === grades[0] ? 0 : first.tied + grades.indexOf(grade) - tiedOnPage);
    return {
      entries: runs.map((run, i) => ({
        rank: rankOf(grades[i]),
        name: players[i].value?.name ?? "",
        tag: tagOf(run.playerId),
        score: run.score,
        runId: run.id,
        at: new Date(run.at).toISOString(),
      })),
      total: first.total,
      next: found.length > runs.length ? placeOf(board, runs.at(-1)!) : null,
    };
  }
}

/** One more than the limit, if there is one more. */
async function listRuns(store: Store, board: Board, window: Window): Promise<RunSummary[]> {
  const { limit, cursor, around } = window;
  const prefix = keys.entry(board.id);
  const list = async (range: Deno.KvListSelector, count: number, reverse = false) =>
    (await store.list<RunSummary>(range, count, reverse)).map((entry) => entry.value);

  if (around === undefined) {
    return list(cursor ? { prefix, start: after([...prefix, cursor]) } : { prefix }, limit + 1);
  }
  const mine = await bestOf(store, around, board);
  if (!mine) return [];
  const start = [...prefix, placeOf(board, mine)];
  const [above, below] = await Promise.all([
    list({ prefix, end: start }, Math.floor(limit / 2), true),
    list({ prefix, start }, Math.ceil(limit / 2) + 1),
  ]);
  // Near the top there are too few above, and more from below fill the page.
  const wanted = limit + 1 - above.length;
  const short = below.length === Math.ceil(limit / 2) + 1 && below.length < wanted;
  return [...above.reverse(), ...short ? await list({ prefix, start }, wanted) : below];
}

export async function bestOf(
  store: Store,
  playerId: string,
  board: Board,
): Promise<RunSummary | null> {
  return (await store.get<RunSummary>(keys.best(playerId, board.id))).value;
}

export async function leaderOf(store: Store, board: Board): Promise<RunSummary | undefined> {
  return (await listRuns(store, board, { limit: 0 }))[0];
}

export async function standingOf(store: Store, board: Board, best: RunSummary): Promise<Standing> {
  const { better, tied, total } = await readTally(store, board.id, gradeOf(board, best.score));
  return {
    by: board.ranking.id,
    period: board.span === "all" ? "all" : isDate(board.span) ? "day" : "week",
    runId: best.id,
    rank: better + 1,
    total,
    betterThan: Math.floor(100 * (total - better - tied) / Math.max(total - 1, 1)),
  };
}

/** Where the run's player stands on each board that the run competed on. */
export async function standingsFor(store: Store, run: RunSummary): Promise<Standing[]> {
  const boards = boardsFor(run);
  const bests = await store
    .getMany<RunSummary>(boards.map((board) => keys.best(run.playerId, board.id)));
  return Promise.all(boards.map((board, i) => standingOf(store, board, bests[i].value ?? run)));
}
