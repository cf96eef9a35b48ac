// Wires a page that is no game to the browser: it sends unsent runs, and is drawn again when that,
// midnight or another tab has changed what it should say.

import { effect } from "@preact/signals";
import { browser, heartbeat, isOldCopy, keepOfflineCopy, onReturn } from "../browser.ts";
import { savedIds } from "../player/account.ts";
import { followPlayer } from "../player/follow.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { Saved } from "../saved.ts";
import { WorkCache } from "../work/cache.ts";
import { openWork, tendWork } from "../work/connect.ts";
import { localiseTimes } from "./local-time.ts";
import { PageRefresher } from "./page-refresher.ts";
import { actOnce } from "./presses.ts";
import { takeSecret } from "./secret.ts";
import { shareOnPress } from "./share.ts";

export interface SitePage {
  /** Where this very page can be fetched again. */
  path: string;
  /** The player has just changed something that their other tabs should hear of. */
  hasNews?: boolean;
  /** This browser has just become the page's player, by its own choice. */
  startsAfresh?: boolean;
  /** The player before them has erased their data. */
  followsErasure?: boolean;
}

/** Returns a function that removes the listeners. */
export function tendSitePage(
  player: PlayerSync,
  { path, hasNews, startsAfresh, followsErasure }: SitePage,
): () => void {
  const stop = new AbortController();
  const page = new PageRefresher(path);
  const saved = new Saved(browser);
  const [before] = savedIds(saved);
  if (startsAfresh) player.startAfresh();
  followPlayer(player, stop.signal);
  const { playerId, formerIds } = player.account.summary.value ?? { playerId: before };
  const work = playerId && openWork(playerId, formerIds);
  if (work) tendWork(work, stop.signal);
  if (startsAfresh && before && before !== playerId) {
    const cache = new WorkCache(saved, before);
    if (followsErasure) cache.clear();
    else cache.close();
  }
  warnBeforeLeaving(player, stop.signal);
  actOnce(stop.signal);
  takeSecret(stop.signal);
  shareOnPress(stop.signal);
  keepOfflineCopy();
  if (hasNews) saved.nudgeOtherTabs();

  let drawnFor: string | undefined;
  const stopWatching = effect(() => {
    const { runs, names } = player.accepted.value;
    const facts = `${player.clock.today.value} ${runs} ${names}`;
    page.stale ||= drawnFor === undefined ? isOldCopy() : facts !== drawnFor;
    drawnFor = facts;
  });
  localiseTimes();
  const tend = () => player.tend().then(() => page.tend()).then(localiseTimes);
  heartbeat(tend, stop.signal);
  onReturn(() => page.stale = true, stop.signal);
  stop.signal.addEventListener("abort", stopWatching);
  return () => stop.abort();
}

/** Asks before a sign-out or the like loses unsent runs, which only their own player can send. */
function warnBeforeLeaving({ outbox }: PlayerSync, signal: AbortSignal): void {
  addEventListener("submit", (event) => {
    if (!event.submitter?.hasAttribute("data-leaves-player")) return;
    outbox.adopt();
    const { length } = outbox.unsaved;
    const runs = length === 1 ? "1 run has" : `${length} runs have`;
    if (length > 0 && !confirm(`${runs} not been sent yet, and would be lost. Go on?`)) {
      event.preventDefault();
    }
  }, { signal, capture: true });
}
