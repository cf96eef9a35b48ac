import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Ghost, Verdict } from "../../client/rivals.ts";
import type { Session } from "../../client/session.ts";
import { roundPath, share } from "../../client/share.ts";
import type { Course } from "../../game/course.ts";
import { medalFor, type Score } from "../../game/score.ts";
import { pages } from "../../protocol/paths.ts";
import { measureText, scoreText, unitBeside, valueText } from "../format.ts";
import { Line, UNTRANSLATED } from "../Line.tsx";
import { Medals } from "../Medals.tsx";
import { NameField } from "./NameField.tsx";
import {
  boardPath,
  CommandButton,
  ghostName,
  MainButton,
  NextRoundWarning,
  type PanelProps,
} from "./parts.tsx";
import { RunStatus } from "./RunStatus.tsx";

const VERDICTS: Record<Verdict, string> = { won: "beat", tied: "tied with", lost: "lost to" };

export function Result({ view, session }: PanelProps): JSX.Element {
  const { course, player } = session;
  const { game, mode, next } = course;
  const { round, live: { play: { state, inputs, outcome } }, rivals, parcel } = session.deal.value;
  const score = outcome?.score;
  const status = parcel?.status.value;
  const runId = status?.is === "saved" ? status.receipt.runId : undefined;
  const isOnItsWay = !!status && status.is !== "refused";
  const medal = score && medalFor(game, mode, score);
  const shared = useSignal("");
  // It replays the round, which once is enough.
  const debrief = useMemo(() => <view.Debrief {...{ game, round, inputs, state }} />, [state]);
  return (
    <>
      <div>
        <Line as="h2" id="panel">
          {view.headline(state, outcome!)}{" "}
          {medal && (
            <small class={isOnItsWay ? medal : `${medal} unsaved`}>
              {medal}
              {!isOnItsWay && ", not saved"}
            </small>
          )}
        </Line>
        {score ? <Parts course={course} score={score} /> : <p class="notice">{outcome?.failure}</p>}
        {!score && view.alert(state) && <p>{view.alert(state)}</p>}
        {score && <Medals course={course} score={score} />}
        {rivals.map(({ ghost }) => (
          <RaceResult key={ghost.runId} session={session} ghost={ghost} score={score} />
        ))}
      </div>
      <div class="actions">
        {score && <RunStatus session={session} />}
        {isOnItsWay && player.account.needsName && <NameField session={session} />}
        <NextRoundWarning session={session} />
        <MainButton session={session} label="Play again" clicked="restart" />
        <div class="links">
          {score && (
            <button
              type="button"
              disabled={status?.is === "sending"}
              onClick={async () => shared.value = await shareResult(session, score, runId)}
            >
              Share
            </button>
          )}
          {medal && next && <a href={pages.play(game.id, { mode: next })}>Next level</a>}
          {runId && <a href={pages.replay(runId)}>Replay</a>}
          <a href={boardPath(session)}>Leaderboard</a>
          <CommandButton session={session} command="menu">Menu</CommandButton>
        </div>
        <p class="dim selectable" role="status">
          {shared.value && <Line as="span">{shared.value}</Line>}
        </p>
      </div>
      {debrief}
    </>
  );
}

function Parts({ course, score }: { course: Course; score: Score }): JSX.Element {
  return (
    <dl class="score">
      {course.rankings.map((ranking) => (
        <div key={ranking.id}>
          <dt>{ranking.label}</dt>
          <dd {...UNTRANSLATED}>
            <b>{valueText(ranking, score)}</b> {unitBeside(ranking)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function RaceResult(
  { session, ghost, score }: { session: Session; ghost: Ghost; score?: Score },
): JSX.Element {
  const { rivals } = session;
  const verdict = rivals.verdict(score, ghost);
  const verb = ghost.own && verdict === "lost" ? "fell short of" : VERDICTS[verdict];
  return (
    <Line class="cold">
      You {verb} {ghostName(ghost, session)}: {measureText(rivals.by, ghost.score)}
    </Line>
  );
}

/** A saved run is shared as a ghost, and any other as the round that it was played on. */
function shareResult({ course, deal }: Session, score: Score, runId?: string): Promise<string> {
  const { game, label } = course;
  const text = `Slow Burn, ${game.title}, ${label}: ${scoreText(course, score)}.`;
  if (runId) return share(`${text} Beat my ghost!`, pages.play(game.id, { ghost: runId }));
  return share(`${text} Your turn!`, roundPath(course, deal.value.round));
}
