import type { JSX } from "preact";
import type { Game } from "../game/game.ts";
import { levelOf, MEDALS, type Mode } from "../game/modes.ts";
import { medalFor, type Score } from "../game/score.ts";
import { Icon, MEDAL } from "./Icon.tsx";

/** What each of a level's medals takes, with those that `score` has earned filled in. */
export function Medals(
  { game, mode, score }: { game: Game; mode: Mode; score?: Score },
): JSX.Element | null {
  const level = levelOf(game.levels, mode);
  if (!level) return null;
  const earned = MEDALS.indexOf((score && medalFor(game, mode, score))!);
  return (
    <ul class="medals" aria-label="Medals">
      {MEDALS.map((medal, i) => (
        <li key={medal} class={i <= earned ? `${medal} earned` : medal}>
          <Icon path={MEDAL} />
          <span class="unseen">{medal}{i <= earned && ", earned"}:</span>
          {`${level.medals[i]} ${game.mainRanking(mode).unit}`}
        </li>
      ))}
    </ul>
  );
}
