// Stands in for any page that cannot be reached: with that page's game, or else a menu of games.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { browser, heartbeat } from "../../client/browser.ts";
import { comeBack } from "../../client/page/come-back.ts";
import { offlineSetup, spareTickets } from "../../client/play/offline.ts";
import { followPlayer } from "../../client/player/follow.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { coursesOf } from "../../game/course.ts";
import { anySeed } from "../../game/random.ts";
import { GAME_IDS, GAMES } from "../../game/registry.ts";
import { files, pages, roomPages } from "../../protocol/paths.ts";
import { VIEWS } from "../games/all-views.ts";
import { pairModeIn, PairPage } from "../games/firebreak/crew/PairPage.tsx";
import { OutboxStatus } from "../player/OutboxStatus.tsx";
import { countText } from "../ui/format.ts";
import { GamePage } from "./GamePage.tsx";

export function OfflineArcade(): JSX.Element | null {
  // The server renders this page once for all URLs, so only the browser knows what to show.
  const [url, setUrl] = useState<URL>();
  useEffect(() => {
    setUrl(new URL(location.href));
    const stop = new AbortController();
    if (location.pathname !== files.offline) comeBack(isBetweenRounds, stop.signal);
    return () => stop.abort();
  }, []);
  if (!url) return null;
  const id = GAME_IDS.find((id) => pages.play(id) === url.pathname);
  if (!id) return <Menu wanted={url.pathname} />;
  const mode = pairModeIn(id, url.searchParams);
  if (mode !== undefined) return <PairPage mode={mode} seed={anySeed(Math.random)} />;
  const setup = offlineSetup(browser, VIEWS[id].game, url.searchParams);
  return (
    <>
      <header class="strip">
        <a class="button" href={pages.home}>All games</a>
        <span>
          {setup.tickets.length > 0 ? "Offline. Runs are sent later." : "Opened offline."}
        </span>
      </header>
      <GamePage view={VIEWS[id]} setup={setup} />
    </>
  );
}

/** Whether it is safe to reload, with no round or result on the stage to lose. */
function isBetweenRounds(): boolean {
  return !document.querySelector("[data-game]:not([data-phase=ready])");
}

function Menu({ wanted }: { wanted: string }): JSX.Element {
  const first = GAME_IDS.find((id) => wanted.endsWith(`/${id}`));
  const player = useMemo(() => new PlayerSync(browser), []);
  useEffect(() => {
    const stop = new AbortController();
    followPlayer(player, stop.signal);
    heartbeat(() => player.tend(), stop.signal);
    return () => stop.abort();
  }, []);
  return (
    <main class="lobby">
      <h1>Slow Burn, offline</h1>
      {wanted === files.offline
        ? <a href={pages.home}>Try the network again</a>
        : (
          <p class="notice pending">
            {wanted.startsWith(roomPages.room("")) ? "Your room" : "This page"}{" "}
            cannot be reached just now. Stay here, and it comes back by itself.
            {wanted.startsWith(pages.make("")) && " Your drafts are safe on this device."}
          </p>
        )}
      <p>
        Every game can be played. Where it says so below, your next rounds can be ranked, and are
        sent when the network is back. The rest are for practice.
      </p>
      <OutboxStatus player={player} tellsOfSaved />
      {GAMES.toSorted((a, b) => Number(b.id === first) - Number(a.id === first)).map((game) => (
        <section key={game.id} class="card">
          <h2>{game.title}</h2>
          <ul class="courses">
            {coursesOf(game).map((course) => {
              const { length } = spareTickets(browser, course);
              return (
                <li key={course.mode}>
                  <a href={pages.play(game.id, { mode: course.mode })}>{course.label}</a>{" "}
                  {length > 0
                    ? <small class="ahead">{countText(length, "ranked round")} left</small>
                    : course.seeding === "dated" && <small class="dim">needs the network</small>}
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </main>
  );
}
