import type { JSX } from "preact";
import type { Prize } from "../../game/medals.ts";
import type { Ranking } from "../../game/ranking.ts";
import { Icon, MEDAL } from "../ui/Icon.tsx";
import { Line } from "../ui/Line.tsx";

/** The score that each of a round's medals needs, with those that have been won filled in. */
export function Medals({ prizes, by }: { prizes: Prize[]; by: Ranking }): JSX.Element | null {
  if (prizes.length === 0) return null;
  return (
    <ul class="medals" aria-label="Medals">
      {prizes.map(({ medal, mark, won }) => (
        <li key={`${medal} ${mark}`} class={won ? `${medal} earned` : medal} title={medal}>
          <Icon path={MEDAL} />
          <Line as="span" class="unseen">{medal}{won && ", earned"}:</Line>
          {`${mark}${by.unit && ` ${by.unit}`}`}
        </li>
      ))}
    </ul>
  );
}
