// The podium on the projector.

import type { JSX } from "preact";
import type { HeatEntry, HeatView, Placed, Tally } from "../../../protocol/rooms.ts";
import { countText, placeText } from "../../ui/format.ts";
import { Line } from "../../ui/Line.tsx";
import { botsExplained } from "../bot-words.ts";
import { Name } from "../parts.tsx";
import { HeatScore } from "../results/HeatScore.tsx";
import { Places } from "../results/Places.tsx";
import { placesIn } from "../results/result-text.ts";

const PODIUM_PLACES = 3;
const NAMES_ON_A_STEP = 3;
const UNDER_PODIUM = 12;

/** With `heat`, the podium is for that heat alone, and shows scores in place of points. */
export function Podium(
  { title, tally, heat }: { title: string; tally: Tally; heat?: HeatView },
): JSX.Element {
  const [standings, { teams }] = [placesIn(tally), tally];
  const scoreOf = (row: Placed) => heat && <HeatScore heat={heat} entry={row as HeatEntry} />;
  const winners = teams.filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) =>
    name
  );
  const isOnIt = ({ rank, points }: Placed) => rank <= PODIUM_PLACES && (points > 0 || !!heat);
  const ranks = new Set(standings.filter(isOnIt).map(({ rank }) => rank));
  const steps = Array.from(ranks, (rank) => standings.filter((row) => row.rank === rank));
  return (
    <>
      <h1>
        <Name>{title}</Name>
      </h1>
      {winners.length > 0 && (
        <Line class="winners">
          {winners.length > 1 ? "Best teams" : "Best team"}: <Name>{winners.join(" & ")}</Name>
        </Line>
      )}
      <ol class="podium">
        {steps.map((rows) => (
          <li key={rows[0].rank} data-rank={rows[0].rank}>
            {rows.slice(0, NAMES_ON_A_STEP).map(({ member, name }) => (
              <Name key={member}>{name}</Name>
            ))}
            {rows.length > NAMES_ON_A_STEP && <Line>and {rows.length - NAMES_ON_A_STEP} more</Line>}
            <Line class="step">
              <b>{placeText(rows[0].rank)}</b>{" "}
              {scoreOf(rows[0]) ?? countText(rows[0].points, "point")}
            </Line>
          </li>
        ))}
      </ol>
      <Places
        rows={standings.filter((row) => !isOnIt(row)).slice(0, UNDER_PODIUM)}
        figure={(row) => scoreOf(row) ?? row.points}
      />
      {heat && <p class="dim">{botsExplained(heat)}</p>}
    </>
  );
}
