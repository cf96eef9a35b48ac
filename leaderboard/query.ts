import type { Game } from "../game/game.ts";
import type { RankedMode } from "../game/modes.ts";
import type { Arcade } from "./arcade.ts";
import { type Board, boardOf } from "./boards.ts";
import { dateOf, weekOf } from "../protocol/calendar.ts";
import { digest } from "./digest.ts";
import { Problem } from "../protocol/problem.ts";
import { BoardQuery, parse } from "../protocol/requests.ts";
import { type Page, readPage, type Window } from "./standings.ts";

export interface Query {
  board: Board;
  mode: RankedMode;
  period: "all" | "week";
  window: Window;
}

/** The board and the part of it that a URL asks for. */
export function readQuery(game: Game, params: URLSearchParams, now: number, me = ""): Query {
  const { mode, by, period, date, limit, cursor, around } = parse(
    BoardQuery,
    Object.fromEntries(params),
  );
  const ranking = by ? game.rankings.find(({ id }) => id === by) : game.mainRanking(mode);
  if (!ranking) {
    const choices = game.rankings.map(({ id }) => id).join(" or ");
    throw new Problem("malformed", `Fix "by": ${game.title} is ranked by ${choices}.`);
  }
  if (date && mode !== "daily") {
    throw new Problem("malformed", 'Fix "date": it goes with mode=daily only.');
  }
  if (period === "week" && mode === "daily") {
    throw new Problem("malformed", 'Fix "period": the daily challenge has a board for each date.');
  }
  if (cursor && around) {
    throw new Problem("malformed", 'Fix "cursor": it cannot be combined with around=me.');
  }
  const span = mode === "daily" ? date ?? dateOf(now) : period === "week" ? weekOf(now) : "all";
  const window = { limit: Number(limit), cursor, around: around && me };
  return { board: boardOf(game, mode, ranking, span), mode, period, window };
}

export interface SharedPage {
  page: Page;
  json: Uint8Array<ArrayBuffer>;
  /** Weak, since a host may compress the page. */
  etag: string;
}

/** A page of a board, read and encoded once for all who ask before the next write. */
export function sharedPage(
  { cache, store }: Arcade,
  { board, window }: Pick<Query, "board" | "window">,
): Promise<SharedPage> {
  return cache.get(`${board.id} ${window.limit} ${window.cursor} ${window.around}`, async () => {
    const page = await readPage(store, board, window);
    const text = JSON.stringify(page);
    return { page, json: new TextEncoder().encode(text), etag: `W/"${await digest(text)}"` };
  });
}
