import type { ComponentChildren, JSX } from "preact";
import type { Placed, Tally, TeamPlace } from "../../../protocol/rooms.ts";
import { countText } from "../../ui/format.ts";
import { UNTRANSLATED } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { placesIn } from "./result-text.ts";

interface PlacesProps<Row> {
  rows: Row[];
  me?: string;
  figure(row: Row): ComponentChildren;
}

/** A practice heat has places, and no points. */
const hasPlace = (row: Placed) => row.points > 0 || "score" in row;

/** Some rows of a heat or of the standings. */
export function Places<Row extends Placed>({ rows, me, figure }: PlacesProps<Row>): JSX.Element {
  return (
    <ol class="places">
      {rows.map((row) => (
        <li key={row.member} data-member={row.member} aria-current={row.member === me || undefined}>
          <b class="rank" data-rank={hasPlace(row) ? row.rank : undefined} {...UNTRANSLATED}>
            {hasPlace(row) ? row.rank : "–"}
          </b>
          <Name>{row.name}</Name>
          {row.team && <bdi class="team" {...UNTRANSLATED}>{row.team}</bdi>}
          <span class="number" {...UNTRANSLATED}>{figure(row)}</span>
        </li>
      ))}
    </ol>
  );
}

export function TeamPlaces({ teams, own }: { teams: TeamPlace[]; own?: string }): JSX.Element {
  const rows = teams.map((team) => ({ ...team, member: `team ${team.name}` }));
  return <Places rows={rows} me={`team ${own}`} figure={({ points }) => points.toFixed(1)} />;
}

/** The teams of a cup or of the season, if it has any, and then its members. */
export function TallyPlaces(
  { tally, tally: { standings, teams }, me }: { tally: Tally; me?: string },
): JSX.Element {
  return (
    <>
      {teams.length > 0 && (
        <>
          <h3>Teams</h3>
          <TeamPlaces teams={teams} own={standings.find(({ member }) => member === me)?.team} />
          <h3>Members</h3>
        </>
      )}
      <Places rows={placesIn(tally)} me={me} figure={({ points }) => countText(points, "point")} />
    </>
  );
}
