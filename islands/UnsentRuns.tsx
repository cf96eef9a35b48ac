import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browser, isOldCopy } from "../client/browser.ts";
import { type SitePage, tendSitePage } from "../client/page/site-page.ts";
import { PlayerSync } from "../client/player/player-sync.ts";
import { OutboxStatus } from "../components/OutboxStatus.tsx";

/** A page has this unless its head says `sendsRuns`. `now` is the server's time. */
export default function UnsentRuns({ now, ...page }: SitePage & { now: number }): JSX.Element {
  const player = useMemo(() => new PlayerSync(browser, { now: isOldCopy() ? undefined : now }), []);
  useLayoutEffect(() => tendSitePage(player, page), []);
  return <OutboxStatus player={player} tellsOfSaved />;
}
