// Keeps a page that the server drew up to date, by fetching it again and swapping in the parts
// that are marked `data-refresh`. The rest, with whatever has been typed into it, stays as it is.

import { browser } from "../browser.ts";
import { fetchText } from "../net/files.ts";
import { Backoff } from "../net/retry.ts";

export class PageRefresher {
  /** Set to true when the server would draw the page differently. */
  stale = false;
  private backoff = new Backoff(browser);
  private fetching = false;

  /** `path` is where this very page can be fetched. */
  constructor(private path: string) {}

  async tend(): Promise<void> {
    const parts = document.querySelectorAll<HTMLElement>("[data-refresh]");
    const canWait = document.hidden || this.fetching || !this.backoff.isDue;
    if (!this.stale || canWait || parts.length === 0) return;
    this.stale = false;
    this.fetching = true;
    const html = await fetchText(browser, this.path);
    this.fetching = false;
    if (!html) {
      this.stale = true;
      return void this.backoff.fail();
    }
    this.backoff.reset();
    const page = new DOMParser().parseFromString(html, "text/html");
    for (const part of parts) {
      const redrawn = page.querySelector(`[data-refresh="${part.dataset.refresh}"]`);
      if (redrawn && !redrawn.isEqualNode(part)) part.replaceWith(redrawn);
    }
  }
}
