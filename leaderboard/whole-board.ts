// When a class watches a small board while it changes, reading all of it once is cheaper than reading
// each watcher's own page. It is one snapshot too, so its ranks are exact.

import { setTimeout as sleep } from "node:timers/promises";
import type { BoardPage } from "../protocol/responses.ts";
import type { Board } from "./boards.ts";
import { keys, type RunSummary } from "./records.ts";
import { attribute } from "./runs.ts";
import { namesOf, type PageRange } from "./standings.ts";
import type { Store } from "./store.ts";

/** A board has room to grow past this and still fit into one snapshot. */
export const SMALL_BOARD = 450;
const SNAPSHOT_LIMIT = 500;
/** Readers are gathered for this long. */
const GATHER_MS = 60;

interface Row {
  place: string;
  rank: number;
  run: RunSummary;
}

export class WholeBoards {
  private next = new Map<string, Promise<Row[] | undefined>>();

  constructor(private store: Store) {}

  /** It reads after it was asked to. The page is undefined if the board has grown too large. */
  async page(
    board: Board,
    range: PageRange,
    names: Map<string, string>,
  ): Promise<BoardPage | undefined> {
    const reading = this.next.get(board.id) ?? this.read(board.id);
    this.next.set(board.id, reading);
    const rows = await reading;
    if (!rows) return undefined;
    const from = firstRowOf(rows, range);
    const shown = rows.slice(from, from + range.limit);
    const playerNames = await namesOf(this.store, shown.map(({ run }) => run), names);
    return {
      entries: shown.map(({ rank, run }, i) => ({ rank, ...attribute(run, playerNames[i]) })),
      total: rows.length,
      next: from + range.limit < rows.length ? shown.at(-1)!.place : null,
      previous: from > 0 ? shown.at(0)?.place ?? null : null,
    };
  }

  private async read(boardId: string): Promise<Row[] | undefined> {
    await sleep(GATHER_MS);
    this.next.delete(boardId);
    const entries = await this.store.list(keys.entry(boardId), { limit: SNAPSHOT_LIMIT });
    if (entries.length === SNAPSHOT_LIMIT) return undefined;
    const ranks = new Map<string, number>();
    return entries.map(({ key, value: run }, i) => {
      const place = String(key.at(-1));
      const [grade] = place.split("-");
      const rank = ranks.get(grade) ?? i + 1;
      ranks.set(grade, rank);
      return { place, rank, run };
    });
  }
}

/** It is the length of the board for a page that is empty. */
function firstRowOf(rows: Row[], { limit, cursor, before, around }: PageRange): number {
  const count = (isEarlier: (row: Row) => boolean) => rows.filter(isEarlier).length;
  if (cursor) return count(({ place }) => place <= cursor);
  if (before) return Math.max(count(({ place }) => place < before) - limit, 0);
  if (around === undefined) return 0;
  const mine = rows.findIndex(({ run }) => run.playerId === around);
  return mine < 0 ? rows.length : Math.max(mine - Math.floor(limit / 2), 0);
}
