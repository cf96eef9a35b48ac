// What a crew has saved, and who did what.

import type { JSX } from "preact";
import {
  type CrewState,
  shareStanding,
  STARS,
  starsOf,
} from "../../../../game/firebreak/crew/rules.ts";
import { scoreSoFar } from "../../../../game/firebreak/rules.ts";
import { countText } from "../../../ui/format.ts";
import { Line, UNTRANSLATED } from "../../../ui/Line.tsx";
import type { Mate } from "./view.tsx";

export function Saved({ state }: { state: CrewState }): JSX.Element {
  const stars = starsOf(state);
  return (
    <div class="crew-saved" data-stars={stars}>
      <p class="stars" role="img" aria-label={countText(stars, "star")}>
        {STARS.map((_, i) => i < stars ? "★" : "☆").join("")}
      </p>
      <Line>
        <b>{shareStanding(state)}%</b> of the trees stand, and {scoreSoFar(state).homesSaved} of
        {" "}
        {countText(state.homes.length, "home")}. {stars < STARS.length &&
          `${STARS[stars]}% ${stars === 0 ? "holds the forest" : "wins the next star"}.`}
      </Line>
    </div>
  );
}

/** The hardest workers first. A viewer who is not among the `most` is shown after them. */
export function WhoDidWhat(
  { state: { hands }, mates, own, most }: {
    state: CrewState;
    mates: Mate[];
    own?: number;
    most: number;
  },
): JSX.Element {
  const rows = hands.map((hand, i) => ({ ...hand, i })).sort((a, b) =>
    b.dug + b.stamped - a.dug - a.stamped
  )
    .filter(({ i }, place) => place < most || i === own);
  return (
    <table class="crew-work">
      <thead>
        <tr>
          <th scope="col">{countText(hands.length, "firefighter")}</th>
          <th scope="col">Dug</th>
          <th scope="col">Stamped</th>
        </tr>
      </thead>
      <tbody {...UNTRANSLATED}>
        {rows.map(({ i, dug, stamped }) => (
          <tr key={i} aria-current={i === own || undefined}>
            <th scope="row">
              <bdi>{mates[i].name || "–"}</bdi>
            </th>
            <td>{dug}</td>
            <td>{stamped}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
