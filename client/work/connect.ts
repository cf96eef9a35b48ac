// Wires a player's work to the browser.

import { effect } from "@preact/signals";
import { browser, heartbeat, onReturn } from "../browser.ts";
import { savedIds } from "../player/account.ts";
import { followPlayer, startOver } from "../player/follow.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { Saved, WORK } from "../saved.ts";
import { WorkCache } from "./cache.ts";
import { Work } from "./work.ts";

/** A page waits this long for the server's copy, and then opens on what is cached. */
const OPENING_MS = 3000;

/** Whom a page's work belongs to. */
export interface Owner {
  playerId: string;
  /** Their name in a room, or else on the boards. */
  name?: string;
  /** Whether they can sign in again, by a card or a recovery key. */
  canReturn?: boolean;
}

/** Opens a player's work, with whatever is cached for those who have been merged into them. */
export function openWork(playerId: string, formerIds: string[] = []): Work {
  const work = new Work(browser, playerId);
  for (const cache of WorkCache.all(new Saved(browser))) {
    if (cache.playerId === playerId) continue;
    if (!formerIds.includes(cache.playerId)) {
      if (cache.isSpokenFor) cache.close();
      continue;
    }
    for (const [id, { value, isUnsent }] of cache.entries()) {
      if (isUnsent && value !== null) work.add(id, value);
    }
    if (work.whereabouts !== "nowhere") cache.clear();
  }
  return work;
}

/** Sends what is unsent: on a beat, when the page is left, and before a button hands the browser on. */
export function tendWork(work: Work, signal: AbortSignal): void {
  heartbeat(() => work.tend(), signal);
  addEventListener("storage", ({ key }) => key?.includes(WORK) && work.catchUp(), { signal });
  addEventListener("pagehide", () => work.flush(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && work.flush(), { signal });
  addEventListener("beforeunload", (event) => {
    if (work.whereabouts === "nowhere") event.preventDefault();
  }, { signal });

  const isUnsent = () => work.whereabouts !== "server";
  let hasTried = false;
  addEventListener("submit", async (event) => {
    const { submitter } = event;
    if (hasTried || !submitter?.hasAttribute("data-leaves-player")) return void (hasTried = false);
    work.catchUp();
    if (!isUnsent()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // What cannot be sent stays in this browser, out of sight, for when its player comes back.
    await work.flush();
    if (
      work.whereabouts === "nowhere" &&
      !confirm("Some work is not saved, and would be lost. Go on?")
    ) return;
    hasTried = true;
    setTimeout(() => (submitter as HTMLButtonElement).form!.requestSubmit(submitter));
  }, { signal, capture: true });
}

/** For the lab and the editor. It resolves once there is work to show, and reloads the page if its player changes. */
export async function followWork(
  player: PlayerSync,
  owner: Owner,
  signal: AbortSignal,
): Promise<Work> {
  const { account } = player;
  followPlayer(player, signal, { playsOn: true });
  heartbeat(() => player.tend(), signal);
  const work = openWork(
    owner.playerId,
    account.summary.value?.formerIds ?? savedIds(new Saved(browser)).slice(1),
  );
  if (owner.canReturn) work.cache.speakFor();
  work.recheck();
  const opening = work.tend();
  tendWork(work, signal);
  onReturn(() => work.recheck(), signal);
  signal.addEventListener(
    "abort",
    effect(() => {
      const isAnother = (account.playerId ?? work.playerId) !== work.playerId;
      // A browser that keeps no cookie is a new player at each request, and would reload for ever.
      if (isAnother && !account.summary.value?.newcomer) startOver();
    }),
  );
  await Promise.race([opening, new Promise((resolve) => setTimeout(resolve, OPENING_MS))]);
  return work;
}
