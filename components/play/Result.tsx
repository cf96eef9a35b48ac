import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { roundPath, share } from "../../client/share.ts";
import { LEVEL_MODES } from "../../game/modes.ts";
import { medalFor, sameScore } from "../../game/score.ts";
import { measureText, valueText } from "../format.ts";
import { modeName, rankingsOf, scoreText, unitAfter } from "../labels.ts";
import { Medals } from "../Medals.tsx";
import type { PanelProps } from "./GamePage.tsx";
import { Delivery } from "./RunStatus.tsx";
import { boardPath, Confirm, Unranked } from "./Ready.tsx";

export function Result({ view, session }: PanelProps): JSX.Element {
  const { game } = view;
  const { round, play: { state, inputs, outcome }, rival, parcel } = session.deal.value;
  const { mode } = round;
  const score = outcome?.score;
  const status = parcel?.status.value;
  const runId = status?.is === "saved" && status.receipt.runId;
  const medal = score && medalFor(game, mode, score);
  const nextLevel = medal && LEVEL_MODES[LEVEL_MODES.findIndex((level) => level === mode) + 1];
  // It replays the round, which once is enough.
  const debrief = useMemo(() => <view.Debrief round={round} inputs={inputs} state={state} />, []);

  const shared = useSignal("");
  const shareResult = async () => {
    const text = `Slow Burn, ${game.title}, ${modeName(game, mode)}: ` +
      `${scoreText(game, mode, score!)}. ${runId ? "Beat my ghost!" : "Your turn!"}`;
    shared.value = await share(text, runId ? `/${game.id}?ghost=${runId}` : roundPath(game, round));
  };

  return (
    <>
      <div>
        <h2 id="panel">
          {view.headline(state, outcome!)} {medal && <small class={medal}>{medal}</small>}
        </h2>
        {score
          ? (
            <dl class="score">
              {rankingsOf(game, mode).map((ranking) => (
                <div key={ranking.id}>
                  <dt>{ranking.label}</dt>
                  <dd>
                    <b>{valueText(ranking, score)}</b>
                    {unitAfter(ranking)}
                  </dd>
                </div>
              ))}
            </dl>
          )
          : <p class="notice">{outcome?.failure}</p>}
        {score && <Medals game={game} mode={mode} score={score} />}
        {debrief}
      </div>
      <div>
        {rival && score && (
          <p class="cold">
            You {sameScore(game, score, rival.ghost.score)
              ? "tied with"
              : session.beats(score, rival.ghost.score)
              ? "beat"
              : "lost to"} <bdi>{rival.ghost.name}</bdi>:{" "}
            {measureText(game.mainRanking(mode), rival.ghost.score)}
          </p>
        )}
        {parcel && <Delivery outbox={session.outbox} parcel={parcel} by={game.mainRanking(mode)} />}
        <Unranked view={view} session={session} />
        <Confirm session={session} label="Play again" />
        <div class="links">
          {score && <button type="button" onClick={shareResult}>Share</button>}
          {nextLevel && <a href={`/${game.id}?mode=${nextLevel}`}>Next level</a>}
          {runId && <a href={`/replay/${runId}`}>Replay</a>}
          <a href={boardPath(session)}>Leaderboard</a>
          <button type="button" onClick={() => session.getReady()}>Menu</button>
        </div>
        <p class="dim selectable" role="status">{shared}</p>
      </div>
    </>
  );
}
