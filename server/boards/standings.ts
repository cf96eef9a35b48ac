// Reading the boards. No read here grows with the size of a board.

import type { BoardPage, Standing } from "../../protocol/responses.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import type { ListOptions } from "../store/database.ts";
import { after } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import { type Board, boardsFor, gradeOf, placeOf } from "./boards.ts";
import { type Best, boardKeys, type RunSummary } from "./records.ts";
import { attribute } from "./runs.ts";
import { type Census, readCensus, readTally } from "./tally.ts";

export interface PageRange {
  limit: number;
  /** The page starts after this place. */
  cursor?: string;
  /** The page ends before this place. */
  before?: string;
  /** The page centres on this player, and is empty if they are not on the board. */
  around?: string;
}

interface Rows {
  runs: RunSummary[];
  hasPrevious: boolean;
  hasNext: boolean;
}

/** Reads a page. `counted` is an earlier census: if the board has changed since, it reads again. */
export async function readPage(
  store: Store,
  board: Board,
  range: PageRange,
  counted?: Census,
  knownNames = new Map<string, string>(),
): Promise<BoardPage> {
  // Entries and counters take separate reads. They belong together if the board did not change.
  const census = counted ?? await readCensus(store, board.id);
  const { runs, hasPrevious, hasNext } = await readRows(store, board, range);
  if (runs.length === 0) return { entries: [], total: census.total, next: null, previous: null };
  const grades = runs.map((run) => gradeOf(board, run.score));
  const [first, names] = await Promise.all([
    isTop(range) ? tallyOfTop(census, grades, hasNext) : readTally(store, board.id, grades[0]),
    namesOf(store, runs, knownNames),
  ]);
  if (counted && first.version !== census.version) {
    return await readPage(store, board, range, undefined, knownNames);
  }

  // The page may begin among equal scores; from the next score on, a rank is a position.
  const tiedOnPage = grades.lastIndexOf(grades[0]) + 1;
  const rankOf = (grade: string) =>
    first.better + 1 +
    (grade === grades[0] ? 0 : first.tied + grades.indexOf(grade) - tiedOnPage);
  return {
    entries: runs.map((run, i) => (
      { rank: rankOf(grades[i]), ...attribute(run, names.get(run.playerId) ?? "") }
    )),
    total: first.total,
    next: hasNext ? placeOf(board, runs.at(-1)!) : null,
    previous: hasPrevious ? placeOf(board, runs[0]) : null,
  };
}

/** The names of the runs' players, by id. Only those not in `known` are read, and added to it. */
async function namesOf(
  store: Store,
  runs: RunSummary[],
  known: Map<string, string>,
): Promise<Map<string, string | undefined>> {
  const names = new Map(runs.map(({ playerId }) => [playerId, known.get(playerId)]));
  const unknown = [...names.keys()].filter((id) => !names.get(id));
  for (const { value: player } of await store.getMany(unknown.map((id) => playerKeys.player(id)))) {
    if (!player) continue;
    names.set(player.id, player.name);
    known.set(player.id, player.name);
  }
  return names;
}

/**
 * The tally for a board's first page. No entry is above it and its rows are one snapshot, so no
 * counters are read.
 */
function tallyOfTop(
  { total, version }: Census,
  grades: string[],
  hasNext: boolean,
): Awaited<ReturnType<typeof readTally>> {
  const tied = grades.lastIndexOf(grades[0]) + 1;
  return {
    better: 0,
    tied,
    version,
    total: hasNext ? Math.max(total, grades.length + 1) : grades.length,
  };
}

function isTop({ cursor, before, around }: PageRange): boolean {
  return !cursor && !before && around === undefined;
}

async function readRows(store: Store, board: Board, range: PageRange): Promise<Rows> {
  const { limit, cursor, before, around } = range;
  const keyAt = (place: string) => boardKeys.entry(board.id, place);
  if (around !== undefined) {
    const mine = await bestOf(store, around, board);
    if (!mine || mine.unlisted) return { runs: [], hasPrevious: false, hasNext: false };
    return await rowsAbout(store, board, keyAt(placeOf(board, mine)), Math.floor(limit / 2), limit);
  }
  if (before) return await rowsAbout(store, board, keyAt(before), limit, limit);
  if (cursor) return await rowsAbout(store, board, after(keyAt(cursor)), 0, limit);
  const top = await listRuns(store, board, { limit: limit + 1 });
  return { runs: top.slice(0, limit), hasPrevious: false, hasNext: top.length > limit };
}

/** Takes up to `above` rows from before a key, and fills the page with those from the key on. */
async function rowsAbout(
  store: Store,
  board: Board,
  key: Deno.KvKey,
  above: number,
  limit: number,
): Promise<Rows> {
  const [better, worse] = await Promise.all([
    listRuns(store, board, { end: key, limit: above + 1, reverse: true }),
    listRuns(store, board, { start: key, limit: limit + 1 }),
  ]);
  const shown = better.slice(0, above).reverse();
  const room = limit - shown.length;
  return {
    runs: [...shown, ...worse.slice(0, room)],
    hasPrevious: better.length > above,
    hasNext: worse.length > room,
  };
}

async function listRuns(
  store: Store,
  board: Board,
  options: ListOptions,
): Promise<RunSummary[]> {
  return (await store.list(boardKeys.entry(board.id), options)).map((entry) => entry.value);
}

export async function bestOf(store: Store, playerId: string, board: Board): Promise<Best | null> {
  return (await store.get(boardKeys.best(playerId, board.id))).value;
}

export async function leaderOf(store: Store, board: Board): Promise<RunSummary | undefined> {
  return (await listRuns(store, board, { limit: 1 }))[0];
}

export async function standingOf(store: Store, board: Board, best: Best): Promise<Standing> {
  const counted = await readTally(store, board.id, gradeOf(board, best.score));
  const total = counted.total + (best.unlisted ? 1 : 0);
  const worse = counted.total - counted.better - counted.tied;
  return {
    by: board.ranking.id,
    period: board.period.kind,
    runId: best.id,
    score: best.score,
    rank: counted.better + 1,
    total,
    betterThan: betterThan(worse, total),
  };
}

/** Where the run's player stands on each board that the run competed on. */
export async function standingsFor(
  store: Store,
  run: RunSummary,
  player: Player | null,
  known?: Best[],
): Promise<{ ranks: Standing[]; listed: boolean }> {
  const boards = boardsFor(run, player);
  const bests = known ??
    (await store.getMany(boards.map((board) => boardKeys.best(run.playerId, board.id))))
      .map(({ value }): Best => value ?? run);
  return {
    ranks: await Promise.all(boards.map((board, i) => standingOf(store, board, bests[i]))),
    listed: bests.length > 0 && bests.every((best) => !best.unlisted),
  };
}

/** The percentage of the others who did worse, rounded down. */
export function betterThan(worse: number, total: number): number {
  return Math.floor(100 * worse / Math.max(total - 1, 1));
}
