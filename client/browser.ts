// The real browser, behind the interfaces that the rest of client/ is written against.

import { TIMEOUT_MS } from "./net/retry.ts";
import type { Platform } from "./platform.ts";
import { DRAFTS, PILOTS, SPARE_TICKETS, WORK } from "./saved.ts";

const HEARTBEAT_MS = 500;

export const browser: Platform = {
  now: () => Date.now(),
  frameNow: () => performance.now(),
  random: () => Math.random(),
  // On a page reached by Back, the default mode would use the cache without revalidating.
  fetch: (path, init) =>
    fetch(new URL(path, location.origin), {
      cache: "no-cache",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...init,
    }),
  socket: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
  go: (path) => location.assign(path),
  storage: () => localStorage,
};

/** Whether Back or Forward loaded this page: its tickets may be spent, and its time past. */
export function isOldCopy(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "back_forward";
}

/** Calls `beat` at once, and then at regular intervals until `until` aborts. */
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

/**
 * Calls `react` when the page's data may be stale: on a return to the tab, on reconnecting, or when
 * another tab writes to storage.
 */
export function onReturn(react: () => void, signal: AbortSignal): void {
  const ifSeen = () => {
    if (!document.hidden) react();
  };
  for (const type of ["online", "focus"]) addEventListener(type, ifSeen, { signal });
  const isNews = (key: string | null) =>
    ![SPARE_TICKETS, DRAFTS, PILOTS, WORK].some((own) => key?.includes(own));
  addEventListener("storage", ({ key }) => isNews(key) && ifSeen(), { signal });
  document.addEventListener("visibilitychange", ifSeen, { signal });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) react();
  }, { signal });
}

/** Registers the service worker that caches the games. It needs https or localhost. */
export function keepOfflineCopy(): void {
  const script = document.documentElement.dataset.worker!;
  navigator.serviceWorker?.register(script, { updateViaCache: "all" }).catch(() => {});
}

/**
 * Holds a screen wake lock. Browsers offer one only over https and on localhost, and release it
 * when the page is hidden.
 */
export function keepAwake(until: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  const ask = async () => {
    if (lock?.released === false) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (until.aborted) lock?.release();
  };
  onReturn(ask, until);
  // Safari grants the lock only after a press.
  addEventListener("pointerup", ask, { signal: until });
  until.addEventListener("abort", () => lock?.release());
  ask();
}
