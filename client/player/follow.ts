// Keeps a page in step when the player changes, since a browser is one player in all its tabs.

import { effect } from "@preact/signals";
import { isOldCopy, onReturn } from "../browser.ts";
import type { Arrival, PlayerSync } from "./player-sync.ts";

/** What a page starts from. An old copy knows only whom it was drawn for, and asks for the rest. */
export function arrivalOf({ now, summary }: Pick<Arrival, "now" | "summary">): Arrival {
  if (isOldCopy()) return { now: undefined, summary: undefined, oldCopyOf: summary?.playerId };
  return { now, summary };
}

/**
 * Opens `player`, asks again whenever the page comes back into view, and has the page drawn anew
 * once it is somebody else's. A page that `playsOn` stays through a merge, and through a change
 * that it finds out for itself, since it may hold a round and can say what has become of it.
 */
export function followPlayer(
  player: PlayerSync,
  signal: AbortSignal,
  { playsOn = false } = {},
): void {
  const { account } = player;
  account.playsOn = playsOn;
  player.open();
  signal.addEventListener("abort", effect(() => void (account.isOutdated.value && startOver())));
  onReturn(() => player.recheck(), signal);
  // A hidden tab must not keep a secret for the next person to find either.
  addEventListener("storage", () => account.heedOtherTabs(), { signal });
}

/** Reloads the page. It is emptied first, since the new one may be slow to load. */
export function startOver(): void {
  const url = new URL(location.href);
  url.searchParams.delete("done");
  document.body.replaceChildren();
  location.replace(url.pathname + url.search);
}
