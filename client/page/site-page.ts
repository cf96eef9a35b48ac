// Wires a page that is no game to the browser: it sends unsent runs, and is drawn again when that,
// midnight or another tab has changed what it should say.

import { effect } from "@preact/signals";
import { browser, heartbeat, isOldCopy, keepOfflineCopy, onReturn } from "../browser.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { Saved } from "../saved.ts";
import { PageRefresher } from "./page-refresher.ts";

export interface SitePage {
  /** Where this very page can be fetched again. */
  path: string;
  /** The player has just changed something that their other tabs should hear of. */
  hasNews?: boolean;
  /** The player that this browser has just become, by its own choice. */
  startsAfreshAs?: string;
}

/** Answers with the way to undo it. */
export function tendSitePage(
  player: PlayerSync,
  { path, hasNews, startsAfreshAs }: SitePage,
): () => void {
  const stop = new AbortController();
  const page = new PageRefresher(path);
  if (startsAfreshAs && !isOldCopy()) player.startAfresh(startsAfreshAs);
  player.open();
  keepOfflineCopy();
  if (hasNews) new Saved(browser).nudgeOtherTabs();

  let drawnFor: string | undefined;
  const stopWatching = effect(() => {
    const { runs, names } = player.accepted.value;
    const facts = `${player.clock.today.value} ${runs} ${names}`;
    page.stale ||= drawnFor === undefined ? isOldCopy() : facts !== drawnFor;
    drawnFor = facts;
  });
  const tend = () => player.tend().then(() => page.tend());
  heartbeat(tend, stop.signal);
  onReturn(() => {
    page.stale = true;
    player.recheck();
  }, stop.signal);
  return () => {
    stop.abort();
    stopWatching();
  };
}
