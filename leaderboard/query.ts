import type { Game } from "../game/game.ts";
import type { RankedMode } from "../game/modes.ts";
import { type Board, boardOf } from "./boards.ts";
import { dateOf, weekOf } from "./calendar.ts";
import { Problem } from "./problem.ts";
import { BoardQuery, parse } from "./schemas.ts";
import type { Window } from "./standings.ts";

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
