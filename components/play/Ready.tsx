import type { JSX } from "preact";
import { DOWN } from "../../game/game.ts";
import { levelOf } from "../../game/modes.ts";
import Countdown from "../../islands/Countdown.tsx";
import { countText, measureText } from "../format.ts";
import { ARROW, Icon } from "../Icon.tsx";
import { modeName } from "../labels.ts";
import { Medals } from "../Medals.tsx";
import type { PanelProps } from "./GamePage.tsx";
import { Backlog } from "./RunStatus.tsx";
import { Dials } from "./Dials.tsx";

export function Ready({ view, session }: PanelProps): JSX.Element {
  const { game, setup: { mode, daily }, best, streak, notices } = session;
  const { round, rival } = session.deal.value;
  const level = levelOf(game.levels, mode);
  const ranking = game.mainRanking(mode);
  const here = `/${game.id}?mode=${mode}`;
  return (
    <>
      <div>
        <h2 id="panel">{level?.name ?? modeName(game, mode)}</h2>
        {round.settings
          ? <Dials session={session} settings={round.settings} />
          : <p>{level?.idea ?? view.aim}</p>}
        <Medals game={game} mode={mode} score={best} />
        {daily && (
          <p class="dim">
            Streak: {countText(streak, "day")}. Next in <Countdown ms={daily.msLeft} />
          </p>
        )}
        {rival
          ? (
            <p class="cold">
              Racing <bdi>{rival.ghost.name}</bdi>: {measureText(ranking, rival.ghost.score)}
            </p>
          )
          : session.tickets && (
            <p class="dim">
              Race{" "}
              {best && <a href={`${here}&ghost=best`}>your best, {measureText(ranking, best)}</a>}
              {best && ", or "}
              <a href={`${here}&ghost=leader`}>the leader</a>
            </p>
          )}
      </div>
      <div>
        <Keys view={view} session={session} />
        {notices.length > 0 && <p class="notice">{notices.join(" ")}</p>}
        <Unranked view={view} session={session} />
        <Backlog outbox={session.outbox} />
        <Confirm session={session} label="Start" />
        <nav class="links" aria-label="Modes">
          <a href={`/${game.id}`}>Classic</a>
          <a href={`/levels/${game.id}`}>Levels</a>
          <a href={`/${game.id}?mode=daily`}>Daily</a>
          <a href={`/${game.id}?mode=custom`}>Custom</a>
          <a href={boardPath(session)}>Scores</a>
        </nav>
      </div>
    </>
  );
}

export function Paused({ view, session }: PanelProps): JSX.Element {
  return (
    <div>
      <h2 id="panel">Paused</h2>
      <Keys view={view} session={session} />
      <Confirm session={session} label="Resume" />
      <div class="links">
        <button type="button" onClick={() => session.onCommand("restart")}>Restart</button>
        <button type="button" onClick={() => session.getReady()}>Menu</button>
      </div>
    </div>
  );
}

/** Says so, and why, if the next round will not be ranked. */
export function Unranked({ session: { tickets, setup } }: PanelProps): JSX.Element | null {
  if (tickets?.next.value) return null;
  if (!tickets) {
    return <p class="dim">{setup.settings ? "Custom" : "Fixed-seed"} rounds are unranked.</p>;
  }
  return (
    <p class="notice">
      The next round is unranked: {tickets.outdated.value
        ? <a href="">the rules have changed, so reload.</a>
        : "the server has not answered."}
    </p>
  );
}

export function Confirm(
  { session, label }: Pick<PanelProps, "session"> & { label: string },
): JSX.Element {
  return (
    <button
      type="button"
      class="primary"
      data-focus
      onClick={() => session.onCommand("confirm")}
    >
      {label} <kbd aria-hidden="true">Enter</kbd>
    </button>
  );
}

export function boardPath({ game, setup: { mode } }: PanelProps["session"]): string {
  return `/leaderboard/${game.id}${mode === "custom" ? "" : `?mode=${mode}`}`;
}

function Keys({ view }: PanelProps): JSX.Element {
  const down = (view.game.buttons & DOWN) > 0;
  return (
    <>
      <p class="keys">
        {["up", "left", down && "down", "right"].map((way) =>
          way && (
            <kbd key={way} class={way}>
              <Icon path={ARROW} />
            </kbd>
          )
        )}
        <span>{view.verb}: arrow keys, {down ? "WASD or IJKL" : "WAD or IJL"}</span>
      </p>
      <p class="keys dim">
        <kbd>P</kbd> pause <kbd>R</kbd> restart <kbd>M</kbd> mute
        {view.zooms && (
          <>
            <kbd>V</kbd> zoom
          </>
        )}
      </p>
      <p class="touch dim">{view.verb} with the arrow pads.</p>
    </>
  );
}
