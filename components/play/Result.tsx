import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Ghost } from "../../client/play/ghost-race.ts";
import { roundPath } from "../../client/play/round-path.ts";
import { receiptOf, type Session } from "../../client/play/session.ts";
import type { Course } from "../../game/course.ts";
import { ALL_MEDALS, type AnyMedal, highestWon, nextToWin, prizesOf } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import type { Verdict } from "../../game/score.ts";
import { dailyPages, pages } from "../../protocol/paths.ts";
import { fanfare } from "../games/sounds.ts";
import { PlayerNotices } from "../player/PlayerNotices.tsx";
import { agreeing, measureText, unitBeside, valueText } from "../ui/format.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";
import { About } from "./About.tsx";
import { Medals } from "./Medals.tsx";
import { NameField } from "./NameField.tsx";
import {
  boardPath,
  CommandButton,
  ghostName,
  MainButton,
  NextRoundWarning,
  type PanelProps,
} from "./parts.tsx";
import { PlayTogether } from "./PlayTogether.tsx";
import { RunStatus } from "./RunStatus.tsx";
import { ShareButton } from "./ShareButton.tsx";
import { headlineOf, tieBreakText, withTieBreak } from "./verdict.ts";

const VERDICTS: Record<Verdict, string> = { won: "beat", tied: "tied with", lost: "lost to" };

export function Result({ view, session }: PanelProps): JSX.Element {
  const { course, player } = session;
  const { game, rankings: [main] } = course;
  const { round, live: { play }, racers, tracked } = session.deal.value;
  const { state, inputs, outcome } = play;
  const score = outcome?.score;
  const status = tracked?.status.value;
  const isOnItsWay = !!status && status.is !== "refused";
  const isMedalKept = isOnItsWay && session.ranked;
  const prizes = prizesOf(course, round.seed, score);
  const [medal, missed] = [highestWon(prizes), nextToWin(prizes)];
  // The debrief replays the whole round, so it is rendered only once.
  const debrief = useMemo(() => <view.Debrief {...{ game, round, inputs, state }} />, [state]);
  useEffect(() => {
    if (medal) session.speaker.play(...fanfare(ALL_MEDALS.indexOf(medal)));
  }, [state]);
  return (
    <>
      <About>
        <div class="heading verdict">
          <Line as="h2" id="panel">
            {headlineOf(view, play)}{" "}
            {medal && (
              <small class={isMedalKept ? medal : `${medal} unsaved`}>
                {medal}
                {!isMedalKept && (isOnItsWay ? ", unranked" : ", not saved")}
              </small>
            )}
          </Line>
          {medal && <Trophy medal={medal} />}
        </div>
        {score ? <ScoreParts course={course} score={score} /> : (
          <>
            {view.quip && <p class="quip">{view.quip(state)}</p>}
            <p class="notice">{outcome?.failure} {view.alert(state)}</p>
          </>
        )}
        {racers.map(({ ghost }) => <RaceResult key={ghost.runId} {...{ session, ghost, score }} />)}
        {score && <Medals prizes={prizes} by={main} />}
        {score && missed && (
          <p class="dim">
            {measureText(main, { [main.field]: Math.abs(score[main.field] - missed.mark) })}{" "}
            short of {missed.medal}.{" "}
            {!session.nextLevelPath && course.next && (
              <a href={pages.play(game.id, { mode: course.next })}>Skip this level</a>
            )}
          </p>
        )}
        {debrief}
      </About>
      <div class="actions">
        {score && <RunStatus session={session} />}
        {isOnItsWay && player.account.needsName && <NameField session={session} />}
        <PlayerNotices summary={player.account.summary.value} isBanKnown />
        <NextRoundWarning session={session} />
        <WaysOn view={view} session={session} />
      </div>
    </>
  );
}

function Trophy({ medal }: { medal: AnyMedal }): JSX.Element {
  return (
    <span class={`trophy ${medal}`}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 0h6l4 9H8zM20 0h-6l-4 9h6z" fill="#e04a3c" />
        <circle cx="12" cy="15.5" r="8" fill="currentColor" />
        <path
          d="M12 10l1.6 3.6 3.9.4-2.9 2.6.8 3.9-3.4-2-3.4 2 .8-3.9L6.5 14l3.9-.4z"
          opacity=".45"
        />
      </svg>
    </span>
  );
}

export function ScoreParts({ course, score }: { course: Course; score: Score }): JSX.Element {
  return (
    <dl class="row score">
      {course.rankings.map((ranking) => (
        <div key={ranking.id}>
          <dt>{ranking.label}</dt>
          <dd {...UNTRANSLATED}>
            <b>{valueText(ranking, score)}</b>{" "}
            {agreeing(score[ranking.field], ranking.gloss ?? "") || unitBeside(ranking)}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function RaceResult(
  { session, ghost, score }: { session: Session; ghost: Ghost; score?: Score },
): JSX.Element {
  const { ghostRace } = session;
  const verdict = ghostRace.verdict(score, ghost);
  const verb = ghost.own && verdict === "lost" ? "fell short of" : VERDICTS[verdict];
  const margin = score &&
    tieBreakText(withTieBreak(session.course, ghostRace.by), score, ghost.score);
  return (
    <Line class="cold">
      You {verb} {ghostName(ghost, session)}{" "}
      ({measureText(ghostRace.by, ghost.score)}){margin && `, ${margin}`}
      {receiptOf(session.deal.value)?.rivals?.includes(ghost.runId) && ". You are rivals."}
    </Line>
  );
}

/** The result's buttons. After a medal, the main one goes to the next level, and R plays again. */
function WaysOn({ view, session }: PanelProps): JSX.Element {
  const { nextLevelPath, course } = session;
  const deal = session.deal.value;
  const guardKey = (event: MouseEvent) => {
    if (event.detail > 0) return;
    event.preventDefault();
    session.onCommand("confirm");
  };
  const runId = receiptOf(deal)?.runId;
  return (
    <>
      <div class="row ways-on">
        {nextLevelPath
          ? (
            <>
              <a class="button primary" href={nextLevelPath} data-focus onClick={guardKey}>
                Next level <kbd aria-hidden="true">Enter</kbd>
              </a>
              <button type="button" onClick={() => session.onCommand("restart")}>
                Play again <kbd aria-hidden="true">R</kbd>
              </button>
            </>
          )
          : <MainButton session={session} label="Play again" clicked="restart" />}
        <ShareButton view={view} session={session} />
      </div>
      <div class="row links">
        {runId && <a href={pages.replay(runId)}>Replay</a>}
        {deal.date && session.ranked && <a href={dailyPages.own({ date: deal.date })}>Your card</a>}
        <a href={boardPath(session)}>Leaderboard</a>
        <PlayTogether path={roundPath(course, deal.round)} />
        <CommandButton session={session} command="menu">Menu</CommandButton>
      </div>
    </>
  );
}
