import type { Highlights } from "../../components/site/GameCard.tsx";
import { courseOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import type { Mode } from "../../game/modes.ts";
import { mainBoard } from "../../leaderboard/boards.ts";
import { readStreak } from "../../leaderboard/progress.ts";
import { boardReader } from "../admission.ts";
import type { Context } from "../context.ts";
import { unlessDown } from "../errors.ts";

const LEADERS = 3;

export async function readHighlights(
  ctx: Context,
  playerId: string,
  game: Game,
): Promise<Highlights> {
  const { arcade } = ctx.state.site;
  const top = (mode: Mode) => {
    const board = mainBoard(courseOf(game, mode), arcade.now());
    return unlessDown(arcade, () => arcade.cache.get(board, { limit: LEADERS }, boardReader(ctx)));
  };
  const [classic, daily, streak] = await Promise.all([
    top("classic"),
    top("daily"),
    unlessDown(arcade, () => readStreak(arcade, playerId, game)),
  ]);
  return { classic: classic?.page, daily: daily?.page, streak };
}
