import type { JSX } from "preact";
import type { RequestQueue } from "../../../client/net/requests.ts";
import type { RoomWatch } from "../../../client/rooms/room-watch.ts";
import { isCupUnderWay } from "../../../protocol/heats.ts";
import { apiPath, roomPages } from "../../../protocol/paths.ts";
import { Line } from "../../ui/Line.tsx";
import { Name } from "../parts.tsx";
import { CopyResult } from "../results/CopyResult.tsx";
import { cupText, placesIn, podiumLines } from "../results/result-text.ts";
import { hasNewGround, startCup } from "./DeskCups.tsx";
import type { GameOffer } from "./HeatForm.tsx";

export function DeskResults(
  { watch, games, requests }: { watch: RoomWatch; games: GameOffer[]; requests: RequestQueue },
): JSX.Element {
  const room = watch.room.value;
  const { code, cups, heats, resultsUrl } = room;
  const share = () => {
    const question = resultsUrl
      ? "End the link? It stops working for good."
      : "Anyone with the link can read every name, team and total. Members are told. Make it?";
    const done = resultsUrl ? "The link is ended." : "The link is made.";
    if (!confirm(question)) return;
    requests.send("PATCH /api/rooms/{code}", { code, body: { shareResults: !resultsUrl } }, done);
  };
  return (
    <section class="card">
      <h2>{watch.room.value.tasks ? "Results" : "3. Results"}</h2>
      {cups.length > 0 && (
        <ol class="roster heats">
          {cups.toReversed().map((cup) => {
            const [leader] = podiumLines(placesIn(cup));
            return (
              <li key={cup.cup}>
                <div>
                  <a href={roomPages.results(code, { cup: cup.cup })}>
                    <Name>{cup.title}</Name>
                  </a>
                  <Line class="dim">
                    {leader ?? "No points yet"}
                    {leader && cup.unfinished && ", so far"}
                  </Line>
                </div>
                <div class="row">
                  {leader && <CopyResult text={cupText(room, cup)} />}
                  {!isCupUnderWay(heats, watch.now.value) && (
                    <button
                      type="button"
                      onClick={() => startCup(requests, code, cup.again)}
                      data-writes
                    >
                      <Line as="span">
                        {hasNewGround(games, cup.again.heats)
                          ? "Run again on new ground"
                          : "Run again"}
                      </Line>
                    </button>
                  )}
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <p class="row">
        <a class="button" href={roomPages.results(code)}>All results</a>
        <a class="button" href={apiPath("GET /api/rooms/{code}/results.csv", { code })} download>
          Download CSV
        </a>
        <a class="button" href={roomPages.play(code)} target="_blank" data-writes>Play too</a>
        <button type="button" onClick={share} data-writes>
          <Line as="span">{resultsUrl ? "End the read-only link" : "Make a read-only link"}</Line>
        </button>
      </p>
      {resultsUrl && (
        <p class="dim">
          Anyone can read the results at <span class="link">{resultsUrl}</span>
        </p>
      )}
    </section>
  );
}
