import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { browser } from "../client/browser.ts";
import { type SitePage, tendSitePage } from "../client/page/site-page.ts";
import { arrivalOf } from "../client/player/follow.ts";
import { PlayerSync } from "../client/player/player-sync.ts";
import { OutboxStatus } from "../components/player/OutboxStatus.tsx";
import { BanNotice, NewPlayerNotice } from "../components/player/PlayerNotices.tsx";
import type { Summary } from "../protocol/responses.ts";

interface UnsentRunsProps extends SitePage {
  /** The server's time. */
  now: number;
  /** Whom the page was drawn for. */
  summary?: Summary;
  /** Whether the page has room to say that its player is banned, or is a new one. */
  tellsOfPlayer: boolean;
  room?: string;
}

/** Sends unsent runs and shows their status. Every page has it unless its head says `sendsRuns`. */
export default function UnsentRuns(
  { now, summary, tellsOfPlayer, room, ...page }: UnsentRunsProps,
): JSX.Element {
  const player = useMemo(() => new PlayerSync(browser, arrivalOf({ now, summary })), []);
  useLayoutEffect(() => tendSitePage(player, page), []);
  const { account } = player;
  return (
    <OutboxStatus player={player} room={room} tellsOfSaved>
      {tellsOfPlayer && (account.summary.value ?? summary)?.banned && <BanNotice />}
      {tellsOfPlayer && account.cookie.value === "replaced" && <NewPlayerNotice />}
    </OutboxStatus>
  );
}
