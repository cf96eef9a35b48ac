import type { Highlights } from "../../components/site/GameCard.tsx";
import { courseOf } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import type { Mode } from "../../game/modes.ts";
import type { Arcade } from "../../leaderboard/arcade.ts";
import { mainBoard } from "../../leaderboard/boards.ts";
import { readStreak } from "../../leaderboard/progress.ts";
import { sharedPage } from "../../leaderboard/query.ts";
import { unlessDown } from "../errors.ts";

const LEADERS = 3;

export async function readHighlights(
  arcade: Arcade,
  playerId: string,
  game: Game,
): Promise<Highlights> {
  const top = async (mode: Mode) => {
    const board = mainBoard(courseOf(game, mode), arcade.now());
    return (await unlessDown(sharedPage(arcade, { board, range: { limit: LEADERS } })))?.page;
  };
  const [classic, daily, streak] = await Promise
    .all([top("classic"), top("daily"), unlessDown(readStreak(arcade, playerId, game))]);
  return { classic, daily, streak };
}
