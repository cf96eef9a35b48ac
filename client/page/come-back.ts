import { Backoff } from "../backoff.ts";
import { browser, heartbeat, onReturn } from "../browser.ts";

const LONGEST_WAIT_MS = 2000;
/** Less than the service worker waits for a page, or a slow network would reload it for ever. */
const PATIENCE_MS = 5000;

/** For the offline copy: loads the page that was wanted once it can be had, and `isFree` allows. */
export function comeBack(isFree: () => boolean, until: AbortSignal): void {
  const backoff = new Backoff(browser, LONGEST_WAIT_MS);
  let isAsking = false;
  backoff.fail();
  onReturn(() => backoff.reset(), until);
  heartbeat(async () => {
    if (isAsking || document.hidden || !backoff.isDue || !isFree()) return;
    isAsking = true;
    const init = {
      method: "HEAD",
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    } as const;
    const response = await browser.fetch(location.pathname + location.search, init).catch(() => {});
    if (response && response.status < 429 && isFree()) return location.reload();
    backoff.fail();
    isAsking = false;
  }, until);
}
