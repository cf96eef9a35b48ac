import type { JSX } from "preact";
import type { Ranking } from "../../game/ranking.ts";
import { pages } from "../../protocol/paths.ts";
import type { BoardQuery } from "../../protocol/requests.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { Empty } from "../ui/Empty.tsx";
import { countText, nameText, unitBeside, valueText } from "../ui/format.ts";
import { FLAG, Icon } from "../ui/Icon.tsx";
import { Line, TRANSLATED, UNTRANSLATED } from "../ui/Line.tsx";

export interface BoardTableProps {
  game: string;
  /** The query for this page. Its date is explicit, so that midnight does not change it. */
  query: BoardQuery;
  page: BoardPage;
  /** The ranking that orders the board, and then its tie-break. */
  rankings: readonly Ranking[];
  /** The viewer's own `playerRef`. */
  viewer: string;
  /** What to say when there is no entry. */
  empty: string;
  /** When the server last answered, if it has stopped. */
  staleSince?: number;
  /** While the viewer is idle, the minutes between the board's updates. */
  restsFor?: number;
}

export function BoardTable(props: BoardTableProps): JSX.Element {
  const { game, query, page: { entries, previous, next }, empty, staleSince } = props;
  const turnTo = (place: Pick<BoardQuery, "cursor" | "before">) =>
    pages.board(game, {
      ...query,
      around: undefined,
      cursor: undefined,
      before: undefined,
      ...place,
    });
  return (
    <>
      <div class="stale" role="status">
        {staleSince !== undefined && (
          <Line class="notice pending">
            The server is not answering. This board may be out of date: it is from{" "}
            {new Date(staleSince).toLocaleTimeString([], { timeStyle: "short" })}.
          </Line>
        )}
      </div>
      {entries.length > 0 ? <Table {...props} /> : (
        <Empty>
          <Line>{empty} {restingText(props)}</Line>
        </Empty>
      )}
      <div class="row paging">
        {previous && (
          <a class="button" href={turnTo({ before: previous })} rel="prev">Previous page</a>
        )}
        {next && <a class="button" href={turnTo({ cursor: next })} rel="next">Next page</a>}
      </div>
    </>
  );
}

function restingText({ restsFor }: BoardTableProps): string {
  return restsFor ? `Updated every ${restsFor} minutes: touch it to go live.` : "";
}

function Table(props: BoardTableProps): JSX.Element {
  const { game, query: { by, scope }, page, rankings, viewer } = props;
  // A phone has room for one link, and a rival is there to be raced.
  const isAmongRivals = scope === "rivals";
  return (
    <table class="board">
      <Line as="caption">
        {countText(page.total, scope === "bots" ? "bot" : "player")}
        {props.restsFor && `. ${restingText(props)}`}
      </Line>
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="who">Player</th>
          {rankings.map((ranking, i) => (
            <th key={ranking.id} scope="col" class={i > 0 ? "second" : undefined}>
              {[ranking.label, ranking.gloss ?? unitBeside(ranking)].filter(Boolean).join(", ")}
            </th>
          ))}
          <th scope="col" class="roomy">Date</th>
          <th scope="col">Run</th>
        </tr>
      </thead>
      <tbody {...UNTRANSLATED}>
        {page.entries.map(({ runId, rank, name, tag, playerRef, score, at, bot }) => (
          <tr
            key={runId}
            id={playerRef === viewer ? "you" : undefined}
            aria-current={playerRef === viewer || undefined}
            data-rank={rank}
          >
            <td class="rank">{rank}</td>
            <th scope="row" class="who">
              <bdi>{nameText(name)}</bdi>{" "}
              <small>#{tag}{bot && ", bot"}{playerRef === viewer && ", you"}</small>
            </th>
            {rankings.map((ranking, i) => (
              <td key={ranking.id} class={i > 0 ? "second dim" : "main"}>
                {valueText(ranking, score)}
              </td>
            ))}
            <td class="roomy dim">{at.slice(0, 10)}</td>
            <td class="run" {...TRANSLATED}>
              <a class={isAmongRivals ? "roomy" : undefined} href={pages.replay(runId)}>Watch</a>
              <a
                class={isAmongRivals ? undefined : "roomy"}
                href={pages.play(game, { ghost: runId, by })}
              >
                Race
              </a>
              {playerRef !== viewer && (
                <a
                  class="report"
                  data-writes
                  href={pages.report(runId)}
                  title="Report"
                  aria-label={`Report ${name}`}
                >
                  <Icon path={FLAG} />
                </a>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
