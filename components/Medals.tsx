import type { JSX } from "preact";
import type { Course } from "../game/course.ts";
import { MEDALS } from "../game/modes.ts";
import { medalFor, type Score } from "../game/score.ts";
import { Icon, MEDAL } from "./Icon.tsx";
import { Line } from "./Line.tsx";

/** What each of a level's medals takes, with those that `score` has earned filled in. */
export function Medals({ course, score }: { course: Course; score?: Score }): JSX.Element | null {
  const { game, mode, level, rankings: [{ unit }] } = course;
  if (!level) return null;
  const won = score && medalFor(game, mode, score);
  const earned = won ? MEDALS.indexOf(won) : -1;
  return (
    <ul class="medals" aria-label="Medals">
      {MEDALS.map((medal, i) => (
        <li key={medal} class={i <= earned ? `${medal} earned` : medal}>
          <Icon path={MEDAL} />
          <Line as="span" class="unseen">{medal}{i <= earned && ", earned"}:</Line>
          {`${level.medals[i]} ${unit}`}
        </li>
      ))}
    </ul>
  );
}
