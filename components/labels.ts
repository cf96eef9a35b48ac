import type { Game } from "../game/game.ts";
import { levelOf, type Mode } from "../game/modes.ts";
import type { Ranking, Score } from "../game/score.ts";
import { valueText } from "./format.ts";

export function modeName(game: Game, mode: Mode): string {
  const level = levelOf(game.levels, mode);
  if (level) return `Level ${mode.slice("level-".length)}, ${level.name}`;
  return mode === "daily" ? "Daily challenge" : mode === "custom" ? "Custom" : "Classic";
}

/** The mode's main ranking, and then the other. */
export function rankingsOf(game: Game, mode: Mode): Ranking[] {
  const main = game.mainRanking(mode);
  return [main, ...game.rankings.filter((ranking) => ranking !== main)];
}

/** As "landing speed 1.250 m/s, flight seconds 14.20". */
export function scoreText(game: Game, mode: Mode, score: Score): string {
  return rankingsOf(game, mode)
    .map((ranking) =>
      `${ranking.label.toLowerCase()} ${valueText(ranking, score)}${unitAfter(ranking)}`
    )
    .join(", ");
}

/** Nothing where the label already says seconds. */
export function unitAfter({ unit }: Ranking): string {
  return unit.length > 1 ? ` ${unit}` : "";
}
