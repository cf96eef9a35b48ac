// What the page of all games' scores shows.

import type { TopOfBoard } from "../../components/site/Leaders.tsx";
import type { OwnPlace } from "../../components/site/OwnPlaces.tsx";
import { coursesOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { GAMES } from "../../game/registry.ts";
import { boardsFor, mainBoard } from "../boards/boards.ts";
import { readRecentRuns } from "../boards/record-book.ts";
import { bestOf, standingOf } from "../boards/standings.ts";
import { totalKey } from "../boards/tally.ts";
import type { Context } from "../http/context.ts";
import { rowsPayer } from "../http/guards/admission.ts";
import { tokenOf, welcome } from "../http/guards/cookie.ts";
import { findPlayer } from "../identity/player.ts";
import { courseNamed, gameNamed } from "../runs/courses.ts";
import { numberIn } from "../store/keys.ts";

const LEADERS = 3;
const OWN_PLACES = 6;

export interface Scores {
  own: OwnPlace[];
  games: { game: Game; tops: TopOfBoard[] }[];
}

export async function readScores(ctx: Context): Promise<Scores> {
  const [own, ...games] = await Promise.all([
    welcome(ctx).then((playerId) => tokenOf(ctx) ? ownPlaces(ctx, playerId) : []),
    ...GAMES.map(async (game) => ({ game, tops: await topsOf(ctx, game) })),
  ]);
  return { own, games };
}

/** The player's best on each board that they have lately played for, the latest first. */
async function ownPlaces(ctx: Context, playerId: string): Promise<OwnPlace[]> {
  const { arcade, arcade: { store } } = ctx.state.site;
  const [player, recent] = await Promise
    .all([findPlayer(store, playerId), readRecentRuns(arcade, playerId)]);
  const played = recent.flatMap(({ course, run }) => {
    const board = boardsFor(run, player).find(({ ranking }) => ranking === course.rankings[0]);
    return board ? [{ ...board, course }] : [];
  });
  const boards = [...new Map(played.map((board) => [board.id, board])).values()];
  const places = await Promise.all(
    boards.slice(0, OWN_PLACES).map(async (board) => {
      const { course, period, scope } = board;
      const best = await bestOf(store, playerId, board);
      if (!best) return [];
      const { game, mode } = course;
      const isNewest = courseNamed(gameNamed(game.id), mode).game === game;
      const query = {
        mode,
        date: best.date,
        ground: period.ground?.toString(),
        rules: best.date || isNewest ? undefined : `${game.rulesVersion}`,
        scope: scope === "bots" ? scope : undefined,
      };
      return {
        course,
        query,
        standing: await standingOf(store, board, best),
        isListed: !best.unlisted,
      };
    }),
  );
  return places.flat();
}

/** A game's boards that have scores. */
async function topsOf(ctx: Context, game: Game): Promise<TopOfBoard[]> {
  const { store, cache, dailyRules, now } = ctx.state.site.arcade;
  const ranked = coursesOf(game).filter((course) => course.ranked);
  const courses = await Promise.all(ranked.map((course) => dailyRules.courseAt(course)));
  const boards = courses.map((course) => mainBoard(course, now()));
  const totals = await store.getMany(boards.map(({ id }) => totalKey(id)));
  return await Promise.all(
    boards.filter((_, i) => numberIn(totals[i]) > 0).map(async (board) => {
      const { page } = await cache.get(board, { limit: LEADERS }, rowsPayer(ctx));
      return { course: board.course, ...page };
    }),
  );
}
