import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { ALL_MEDALS, prizesOf } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import { Icon, MEDAL } from "../ui/Icon.tsx";

/** How many of each medal a game's levels have given, and how many are left. */
export function MedalTotals(
  { bests }: { bests: { course: Course; best: { score: Score } | null }[] },
): JSX.Element {
  const prizes = bests.filter(({ course }) => course.level)
    .flatMap(({ course, best }) => prizesOf(course, 0, best?.score));
  const won = prizes.filter(({ won }) => won);
  return (
    <ul class="medals" aria-label="Medals won">
      {ALL_MEDALS.map((medal) => {
        const count = won.filter((prize) => prize.medal === medal).length;
        return (
          <li key={medal} class={count > 0 ? `${medal} earned` : medal}>
            <Icon path={MEDAL} />
            <span class="unseen">{medal}:</span>
            {count}
          </li>
        );
      })}
      <li>{prizes.length - won.length} of {prizes.length} medals left to win</li>
    </ul>
  );
}
