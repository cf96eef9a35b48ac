import { browser, heartbeat, onReturn } from "../browser.ts";
import { isReachable } from "../net/files.ts";
import { Backoff } from "../net/retry.ts";

const LONGEST_WAIT_MS = 2000;

/** For the offline copy: reloads the wanted page once it can be reached and `isFree` allows. */
export function comeBack(isFree: () => boolean, until: AbortSignal): void {
  const backoff = new Backoff(browser, LONGEST_WAIT_MS);
  let isAsking = false;
  backoff.fail();
  onReturn(() => backoff.reset(), until);
  heartbeat(async () => {
    if (isAsking || document.hidden || !backoff.isDue || !isFree()) return;
    isAsking = true;
    if (await isReachable(browser, location.pathname + location.search) && isFree()) {
      return location.reload();
    }
    backoff.fail();
    isAsking = false;
  }, until);
}
