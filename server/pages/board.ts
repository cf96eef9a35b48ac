// What a leaderboard page shows.

import type { BoardTableProps } from "../../components/site/BoardTable.tsx";
import type { Course } from "../../game/course.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { parse } from "../../protocol/fields.ts";
import { pages } from "../../protocol/paths.ts";
import { BoardQuery } from "../../protocol/requests.ts";
import { periodsAt } from "../boards/boards.ts";
import { boardAsked, playedGrounds, type Query, readQuery } from "../boards/query.ts";
import { bestOf } from "../boards/standings.ts";
import type { Context } from "../http/context.ts";
import { rivalsPage } from "../http/features/rivals.ts";
import { rowsPayer } from "../http/guards/admission.ts";
import { welcome } from "../http/guards/cookie.ts";
import { tidyParams } from "../http/messages/tidy.ts";
import { refOf } from "../identity/names.ts";
import { gameNamed } from "../runs/courses.ts";

const NO_RIVAL_SCORES = "Neither you nor a rival has a score here. Whoever you race, and whoever " +
  "races your link, becomes your rival.";

export interface ShownBoard {
  /** Whether the viewer has just made a choice under "Other boards", which then stays open. */
  isChoosing: boolean;
  course: Course;
  chosen: BoardQuery;
  today: string;
  /** Whether it is the board of a day or a week that is over. */
  ended: boolean;
  /** Whether the viewer has a run here that a name would list. */
  unlisted: boolean;
  /** The grounds of its date, and the one that is shown. A restore can leave a date with several. */
  grounds: { all: number[]; shown: number };
  table: BoardTableProps;
}

/** Reads a leaderboard page's data, and sets its head. */
export async function showBoard(ctx: Context): Promise<ShownBoard> {
  const { arcade } = ctx.state.site;
  const game = gameNamed(ctx.params.game);
  const params = tidyParams(ctx.url.searchParams);
  const given = parse(BoardQuery, Object.fromEntries(params));
  const now = arcade.now();
  // Only a page around the viewer has to wait until it is known who they are.
  const query = readQuery(
    game,
    given,
    now,
    params.has("around") ? await welcome(ctx) : undefined,
  );
  const board = await boardAsked(arcade, query);
  const { course, ranking, period } = board;
  const isAmongRivals = given.scope === "rivals";
  const [page, mine, playerId, played] = await Promise
    .all([
      isAmongRivals
        ? welcome(ctx).then((id) => rivalsPage(ctx, board, id))
        : arcade.cache.get(board, query.range, rowsPayer(ctx)).then(({ page }) => page),
      welcome(ctx).then((id) => bestOf(arcade.store, id, board)),
      welcome(ctx),
      playedGrounds(arcade, board),
    ]);

  const today = dateOf(now);
  const isCurrent = periodsAt(course, now).some(({ name }) => name === period.name);
  const chosen = {
    ...given,
    period: period.kind === "week" ? given.period : undefined,
    date: isCurrent ? undefined : given.date,
    limit: params.has("limit") ? given.limit : undefined,
  };
  const pinned = { ...chosen, date: period.kind === "all" ? undefined : given.date ?? today };
  ctx.state.head = {
    title: `${game.title} leaderboard: ${course.label}`,
    pinnedPath: pages.board(game.id, { ...pinned, choosing: params.get("choosing") ?? undefined }),
    isUnlisted: !!course.levelId,
  };
  const table = {
    game: game.id,
    query: pinned,
    page,
    rankings: [ranking, ...course.rankings.filter((other) => other !== ranking)],
    viewer: refOf(playerId),
    empty: isAmongRivals ? NO_RIVAL_SCORES : emptyText(query, isCurrent),
  };
  const ended = !isCurrent && given.date! < today;
  const shown = period.ground ?? 1;
  const all = [...new Set([...played, shown, ...isCurrent ? [1] : []])].sort((a, b) => a - b);
  return {
    course,
    chosen,
    today,
    ended,
    grounds: { all, shown },
    unlisted: !!mine?.unlisted && !isAmongRivals,
    isChoosing: params.has("choosing"),
    table,
  };
}

function emptyText({ board, range }: Query, isCurrent: boolean): string {
  if (range.around !== undefined) return "You are not on this board.";
  if (range.cursor) return "The board ends before this page.";
  if (board.period.kind === "all") return "No score yet. First place is free.";
  return `Nobody has a score for this ${board.period.kind}${isCurrent ? " so far" : ""}.`;
}
