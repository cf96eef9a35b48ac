import type { JSX } from "preact";
import type { BoardPage } from "../../client/api.ts";
import type { Ranking } from "../../game/score.ts";
import { countText, valueText } from "../format.ts";
import { FLAME, Icon } from "../Icon.tsx";

export interface BoardTableProps {
  game: string;
  page: BoardPage;
  /** The one that orders the board, and then its tie-break. */
  rankings: Ranking[];
  /** The viewer's own. */
  tag?: string;
  /** What to say when there is no entry. */
  empty: string;
  /** This board's address, ready for a cursor to be added. */
  here: string;
}

export function BoardTable(
  { game, page, rankings, tag, empty, here }: BoardTableProps,
): JSX.Element {
  if (page.entries.length === 0) {
    return (
      <p class="empty">
        <Icon path={FLAME} />
        {empty}
      </p>
    );
  }
  return (
    <>
      <table class="board">
        <caption>{countText(page.total, "player")}</caption>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col" class="who">Player</th>
            {rankings.map(({ id, label, unit }) => (
              <th key={id} scope="col">{label}{unit.length > 1 && `, ${unit}`}</th>
            ))}
            <th scope="col" class="roomy">Date</th>
            <th scope="col">Run</th>
          </tr>
        </thead>
        <tbody>
          {page.entries.map((entry) => (
            <tr
              key={entry.runId}
              aria-current={entry.tag === tag || undefined}
              data-rank={entry.rank}
            >
              <td class="rank">{entry.rank}</td>
              <th scope="row" class="who">
                <bdi>{entry.name}</bdi> <small>#{entry.tag}{entry.tag === tag && ", you"}</small>
              </th>
              {rankings.map((ranking, i) => (
                <td key={ranking.id} class={i === 0 ? "main" : "dim"}>
                  {valueText(ranking, entry.score)}
                </td>
              ))}
              <td class="roomy dim">{entry.at.slice(0, 10)}</td>
              <td class="run">
                <a href={`/replay/${entry.runId}`}>Watch</a>
                <a class="roomy" href={`/${game}?ghost=${entry.runId}`}>Race</a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {page.next && (
        <a class="button more" href={`${here}&cursor=${page.next}`} rel="next">Next page</a>
      )}
    </>
  );
}
