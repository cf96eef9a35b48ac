import type { JSX } from "preact";
import type { RankedPlay } from "../../client/play/ranked-play.ts";
import { roundPath } from "../../client/play/round-path.ts";
import type { Session } from "../../client/play/session.ts";
import { AUTHORS_MEDAL, challengeOf, nextToWin, prizesOf } from "../../game/medals.ts";
import { dailyNumber } from "../../protocol/calendar.ts";
import { levelPages, pages } from "../../protocol/paths.ts";
import { OutboxStatus } from "../player/OutboxStatus.tsx";
import { NewPlayerNotice, PlayerNotices } from "../player/PlayerNotices.tsx";
import { unrankedText } from "../player/reasons.ts";
import { Countdown } from "../ui/Countdown.tsx";
import { countText, measureText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";
import { About, Aim, HowToPlay, Keys, Shortcuts } from "./About.tsx";
import { Dials } from "./Dials.tsx";
import { Medals } from "./Medals.tsx";
import {
  boardPath,
  CommandButton,
  ghostName,
  MainButton,
  NextRoundWarning,
  type PanelProps,
} from "./parts.tsx";
import { PlayTogether } from "./PlayTogether.tsx";

export function Ready({ view, session }: PanelProps): JSX.Element {
  const { course, ranked, player, notices, lastResult } = session;
  const { game: { id }, rankings: [main] } = course;
  const { round, date } = session.deal.value;
  const challenge = challengeOf(course, round.seed);
  const prizes = prizesOf(course, round.seed, ranked?.best?.score);
  return (
    <>
      <About>
        {date && <Line class="eyebrow">Daily No. {dailyNumber(date)}, {date}</Line>}
        <Line as="h2" id="panel">{challenge?.name ?? course.label}</Line>
        {round.settings && <Dials session={session} settings={round.settings} />}
        <Racing session={session} />
        <Aim view={view} session={session} idea={challenge?.idea} />
        {prizes.length > 0 && <p class="dim">Medals, for {main.label.toLowerCase()}:</p>}
        <Medals prizes={prizes} by={main} />
        {ranked && <OwnBest session={session} ranked={ranked} />}
        <RaceOffers session={session} />
        <HowToPlay view={view} session={session} />
      </About>
      <div class="actions">
        {notices.value.length > 0 && <Line class="notice">{notices.value.join(" ")}</Line>}
        {!ranked && <p class="dim">{unrankedText(course, date)}</p>}
        {player.account.cookie.value === "replaced" && !lastResult.value && <NewPlayerNotice />}
        <PlayerNotices summary={player.account.summary.value} isBanKnown={!!ranked} />
        <NextRoundWarning session={session} />
        <OutboxStatus player={player} tellsOfSaved={!lastResult.value} />
        <Keys view={view} />
        <div class="row ways-in">
          <MainButton session={session} label="Start" clicked="confirm" />
          <PlayTogether path={roundPath(course, round)} />
        </div>
        <nav class="row links" aria-label="Modes">
          {lastResult.value && (
            <CommandButton session={session} command="back">Last result</CommandButton>
          )}
          {course.levelId
            ? <a href={levelPages.level(course.levelId)}>About</a>
            : <a href={pages.play(id)}>Classic</a>}
          <a href={pages.levels(id)}>Levels</a>
          <a href={pages.play(id, { mode: "daily" })}>Daily</a>
          <a href={pages.play(id, { mode: "custom" })}>Custom</a>
          <a href={boardPath(session)}>Scores</a>
        </nav>
      </div>
    </>
  );
}

export function Paused({ view, session }: PanelProps): JSX.Element {
  return (
    <div class="actions">
      <h2 id="panel">Paused</h2>
      <Keys view={view} />
      <Shortcuts view={view} />
      <MainButton session={session} label="Resume" clicked="confirm" />
      <div class="row links">
        <CommandButton session={session} command="restart">Restart</CommandButton>
        <CommandButton session={session} command="menu">Menu</CommandButton>
      </div>
    </div>
  );
}

/** The player's saved best, and separately any best that the server has yet to accept. */
function OwnBest({ session, ranked }: { session: Session; ranked: RankedPlay }): JSX.Element {
  const { course: { rankings: [main], seeding }, player: { clock }, deal } = session;
  const { best, pendingBest, streak } = ranked;
  const isDated = seeding === "dated";
  return (
    <>
      {isDated && deal.value.date !== clock.today.value && (
        <p class="notice">This is not today’s challenge, which needs the server.</p>
      )}
      {(best || isDated) && (
        <Line class="dim">
          {best && `Your best: ${measureText(main, best.score)}. `}
          {streak !== undefined && `Streak: ${countText(streak, "day")}. `}
          {isDated && "Next in "}
          {isDated && <Countdown clock={clock} />}
        </Line>
      )}
      {pendingBest && <Line class="dim">Not saved yet: {measureText(main, pendingBest)}.</Line>}
    </>
  );
}

function Racing({ session }: { session: Session }): JSX.Element {
  return (
    <>
      {session.deal.value.racers.map(({ ghost }) => (
        <div key={ghost.runId} class="row links race">
          <Line class="cold">
            Racing {ghostName(ghost, session)}: {measureText(session.ghostRace.by, ghost.score)}
          </Line>
          {!ghost.hasNoPage && <a href={pages.replay(ghost.runId)}>Watch</a>}
        </div>
      ))}
    </>
  );
}

function RaceOffers({ session }: { session: Session }): JSX.Element | null {
  const { course, course: { game, mode, level }, ranked } = session;
  const { racers } = session.deal.value;
  const next = level && ranked && nextToWin(prizesOf(course, level.seed, ranked.best?.score));
  const medal = next && (course.levelId ? AUTHORS_MEDAL : next.medal);
  const offers: [ghost: string, name: string][] = [];
  if (medal && !racers.some(({ ghost }) => ghost.runId === medal)) {
    offers.push([medal, course.levelId ? "its author" : `the ${medal} bot`]);
  }
  if (ranked?.best && racers.length === 0) offers.push(["best", "your best"]);
  if (ranked?.hasLeader && racers.length === 0) offers.push(["leader", "the leader"]);
  if (offers.length === 0) return null;
  return (
    <div class="row links race">
      {offers.map(([ghost, name]) => (
        <a key={ghost} href={pages.play(game.id, { mode, ghost })}>Race {name}</a>
      ))}
    </div>
  );
}
