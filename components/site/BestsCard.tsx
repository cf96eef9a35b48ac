import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { medalFor, type Score } from "../../game/score.ts";
import { pages } from "../../protocol/paths.ts";
import { countText, measureText } from "../format.ts";

export interface GameRecord {
  game: Game;
  bests: { course: Course; best: { id: string; score: Score } | null }[];
  streak: number;
}

export function BestsCard({ game, bests, streak }: GameRecord): JSX.Element {
  return (
    <section class="card" aria-labelledby={game.id} data-refresh={game.id}>
      <h2 id={game.id}>{game.title} bests</h2>
      <ul class="bests">
        {bests.map(({ course: { game, mode, label, rankings: [main] }, best }) => {
          const medal = best && medalFor(game, mode, best.score);
          return (
            <li key={mode}>
              <a href={pages.play(game.id, { mode })}>{label}</a>
              {medal && <small class={medal}>{medal}</small>}
              {best
                ? <a class="number" href={pages.replay(best.id)}>{measureText(main, best.score)}</a>
                : <span class="dim">none</span>}
            </li>
          );
        })}
      </ul>
      <p class="dim">Daily streak: {countText(streak, "day")}</p>
    </section>
  );
}
