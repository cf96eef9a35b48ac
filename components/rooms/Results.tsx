import type { JSX } from "preact";
import { POINTS_EXPLAINED } from "../../protocol/heats.ts";
import { pages, roomPages } from "../../protocol/paths.ts";
import type { HeatView, RoomView } from "../../protocol/rooms.ts";
import { valueText } from "../format.ts";
import { Tabs } from "../site/Tabs.tsx";
import { courseOfHeat } from "./course.ts";
import { Name } from "./parts.tsx";
import { Places } from "./Places.tsx";

/** Every row of the standings, or of one heat. */
export function Results({ room, heat }: { room: RoomView; heat?: HeatView }): JSX.Element {
  const { code, title, heats, standings, me } = room;
  const tabs = heats.map(({ heat: number }) => ({
    label: `Heat ${number}`,
    href: roomPages.results(code, { heat: number }),
    current: number === heat?.heat,
  }));
  const overall = { label: "Standings", href: roomPages.results(code), current: !heat };
  return (
    <main class="narrow">
      <div class="heading">
        <h1>
          <Name>{title}</Name>
        </h1>
        <a class="button primary" href={roomPages.room(code)}>Back to the room</a>
      </div>
      <Tabs label="Results" tabs={[overall, ...tabs]} />
      <div data-refresh="results">
        {heat
          ? <HeatResults heat={heat} me={me} />
          : <Places rows={standings} me={me} figure={({ points }) => `${points} points`} />}
      </div>
      <p class="dim">{POINTS_EXPLAINED}</p>
    </main>
  );
}

function HeatResults({ heat, me }: { heat: HeatView; me?: string }): JSX.Element {
  const [main, second] = courseOfHeat(heat).rankings;
  if (heat.finishers === 0) return <p>{heat.label}. Nobody has finished it.</p>;
  return (
    <table class="board">
      <caption>{heat.label}</caption>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col" class="who">Name</th>
          <th scope="col">{main.label}</th>
          <th scope="col">{second.label}</th>
          <th scope="col" class="roomy">Tries</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {heat.entries.map(({ member, rank, name, score, runId, tries, points }) => (
          <tr key={member} aria-current={member === me || undefined}>
            <td class="rank" data-rank={rank}>{rank}</td>
            <th scope="row" class="who">
              <a href={pages.replay(runId)} title="Watch">
                <Name>{name}</Name>
              </a>
            </th>
            <td class="main">{valueText(main, score)}</td>
            <td>{valueText(second, score)}</td>
            <td class="roomy">{tries}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
