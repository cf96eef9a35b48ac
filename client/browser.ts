// The real browser, behind the interfaces that the rest of client/ is written against.

import { TIMEOUT_MS } from "./net/retry.ts";
import type { Platform } from "./platform.ts";
import { DRAFTS, PILOTS, SPARE_TICKETS } from "./saved.ts";

const HEARTBEAT_MS = 500;

export const browser: Platform = {
  now: () => Date.now(),
  frameNow: () => performance.now(),
  random: () => Math.random(),
  // On a page that was reached by Back, the usual mode would answer from the cache unchecked.
  // A page's own address may hold a proxy's login, and `fetch` refuses one that does.
  fetch: (path, init) =>
    fetch(new URL(path, location.origin), {
      cache: "no-cache",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
    }),
  go: (path) => location.assign(path),
  storage: () => localStorage,
};

/** Back and Forward may load an old copy of a page, whose tickets are spent and whose time is past. */
export function isOldCopy(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

/** Calls `beat` now, and then for as long as the page is open. */
export function heartbeat(beat: () => void, until: AbortSignal): void {
  const timer = setInterval(beat, HEARTBEAT_MS);
  until.addEventListener("abort", () => clearInterval(timer));
  beat();
}

export function eachFrame(draw: (ms: number) => void, until: AbortSignal): void {
  requestAnimationFrame((ms) => {
    if (until.aborted) return;
    eachFrame(draw, until);
    draw(ms);
  });
}

/** Calls `react` whenever things may have changed while this page was not looking. */
export function onReturn(react: () => void, signal: AbortSignal): void {
  const ifSeen = () => {
    if (!document.hidden) react();
  };
  for (const type of ["online", "focus"]) addEventListener(type, ifSeen, { signal });
  const isNews = (key: string | null) =>
    ![SPARE_TICKETS, DRAFTS, PILOTS].some((own) => key?.includes(own));
  addEventListener("storage", ({ key }) => isNews(key) && ifSeen(), { signal });
  document.addEventListener("visibilitychange", ifSeen, { signal });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) react();
  }, { signal });
}

/** Has the browser keep a copy of the games. It offers that only over https, and on localhost. */
export function keepOfflineCopy(): void {
  const script = document.documentElement.dataset.worker!;
  navigator.serviceWorker?.register(script, { updateViaCache: "all" }).catch(() => {});
}

/** A browser offers this only over https and on localhost, and lets go of it when the page is hidden. */
export function keepAwake(until: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  const ask = async () => {
    if (lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (until.aborted) lock?.release();
  };
  onReturn(ask, until);
  // Safari wants a press first.
  addEventListener("pointerup", ask, { signal: until });
  until.addEventListener("abort", () => lock?.release());
  ask();
}
