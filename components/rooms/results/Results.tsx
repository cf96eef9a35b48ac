import type { ComponentChildren, JSX } from "preact";
import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import {
  POINTS_EXPLAINED,
  TEAM_POINTS_EXPLAINED,
  unfinishedText,
} from "../../../protocol/heats.ts";
import { pages } from "../../../protocol/paths.ts";
import type { HeatEntry, HeatView, Placed, Tally } from "../../../protocol/rooms.ts";
import { Empty } from "../../ui/Empty.tsx";
import { valueText } from "../../ui/format.ts";
import { type Tab, Tabs } from "../../ui/Tabs.tsx";
import { botsExplained } from "../bot-words.ts";
import { courseOfHeat } from "../course.ts";
import { wordsOf } from "../heat-words.ts";
import { HeatDates } from "../HeatDates.tsx";
import { Name } from "../parts.tsx";
import { TallyPlaces } from "./Places.tsx";
import { placesIn } from "./result-text.ts";

export interface ResultsProps {
  title: string;
  /** The season and the cups, and then the heats of the one that is chosen. */
  tabs: { cups: Tab[]; heats: Tab[] };
  shown: { heading: string; tally: Tally } | { heat: HeatView; now: number; botsPath?: string };
  me?: string;
  /** Absent on the read-only page. */
  roomPath?: string;
}

/** Every row of the season, of a cup or of a heat. */
export function Results(
  { title, tabs, shown, me, roomPath, banner, children }:
    & ResultsProps
    & Partial<Record<"banner" | "children", ComponentChildren>>,
): JSX.Element {
  return (
    <main class="narrow">
      {banner}
      <div class="heading">
        <h1>
          <Name>{title}</Name>
        </h1>
        {roomPath && <a class="button primary" href={roomPath}>Back to the room</a>}
      </div>
      {tabs.cups.length + tabs.heats.length > 1 && <Tabs label="Results" tabs={tabs.cups} />}
      {tabs.heats.length > 0 && <Tabs label="Heats" tabs={tabs.heats} />}
      <div class="stack" data-refresh="results">
        {"heat" in shown
          ? (
            <>
              <HeatDates {...shown} />
              <HeatResults heat={shown.heat} me={me} />
              {shown.botsPath && <a href={shown.botsPath}>The code and its rounds</a>}
            </>
          )
          : (
            <>
              <h2>
                <Name>{shown.heading}</Name>
              </h2>
              {shown.tally.unfinished && (
                <p class="notice pending">{unfinishedText(shown.tally)}.</p>
              )}
              <TallyPlaces tally={shown.tally} me={me} />
            </>
          )}
      </div>
      {children && <div class="row">{children}</div>}
      <p class="dim">{POINTS_EXPLAINED}</p>
      {"tally" in shown && shown.tally.teams.length > 0 && (
        <p class="dim">{TEAM_POINTS_EXPLAINED}</p>
      )}
    </main>
  );
}

function HeatResults({ heat, me }: { heat: HeatView; me?: string }): JSX.Element {
  const [main, second] = courseOfHeat(heat).rankings;
  if (heat.finishers === 0) {
    return (
      <Empty>
        {heat.label}. {isBotHeat(heat) ? wordsOf(heat).noPlaces : "Nobody has finished it."}
      </Empty>
    );
  }
  const rows: (Placed & Partial<HeatEntry>)[] = placesIn({ ...heat, standings: heat.entries });
  return (
    <table class="board">
      <caption>{heat.label}{isBotHeat(heat) && `. ${botsExplained(heat)}`}</caption>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col" class="who">Name</th>
          <th scope="col">{main.label}</th>
          <th scope="col">{second.label}</th>
          {isBotHeat(heat)
            ? <th scope="col">Finished</th>
            : <th scope="col" class="roomy">Tries</th>}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ member, rank, name, score, runId, tries, finished, points }) => (
          <tr key={member} aria-current={member === me || undefined}>
            <td class="rank" data-rank={rank}>{rank}</td>
            <th scope="row" class="who">
              {runId
                ? (
                  <a href={pages.replay(runId)} title="Watch">
                    <Name>{name}</Name>
                  </a>
                )
                : <span class="dim">{name}</span>}
            </th>
            <td class="main">{score && valueText(main, score)}</td>
            <td>{score && valueText(second, score)}</td>
            {isBotHeat(heat)
              ? <td>{score && `${finished}/${heat.rounds}`}</td>
              : <td class="roomy">{tries}</td>}
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
