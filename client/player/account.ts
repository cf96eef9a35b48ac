// What the server has said about this player. Nothing here is guessed: what is still on its way is
// in the outbox.

import { batch, type Signal, signal } from "@preact/signals";
import type { Receipt, Summary } from "../../protocol/responses.ts";
import type { Saved } from "../saved.ts";

export const LAST_PLAYER = "player";

/** Whether the browser keeps its cookie, refuses any, or has lost the one that it had. */
export type CookieState = "kept" | "blocked" | "replaced";

export class Account {
  /** It is absent until the server has answered. */
  readonly summary: Signal<Summary | undefined>;
  readonly cookie: Signal<CookieState> = signal("kept");
  /** Whether the server should be asked again before anything else is sent. */
  stale: boolean;
  private lastPlayerId?: string;
  /** Whom another tab has found this browser to be, while this one has yet to hear it. */
  private idFromOtherTab: Signal<string | undefined> = signal();

  constructor(private saved: Saved, summary?: Summary) {
    this.summary = signal(summary);
    this.stale = !summary || summary.newcomer;
  }

  /** Compares the page's player with the one that this browser was before. */
  open(): void {
    const remembered = this.saved.read(LAST_PLAYER);
    if (typeof remembered === "string") this.lastPlayerId = remembered;
    const summary = this.summary.value;
    if (summary && !summary.newcomer) this.confirm(summary.playerId);
  }

  get playerId(): string | undefined {
    return this.summary.value?.playerId ?? this.idFromOtherTab.value;
  }

  /** Whether the server is known to have no name for them, and would take one. */
  get needsName(): boolean {
    const summary = this.summary.value;
    return !!summary && !summary.name && !summary.banned && this.cookie.value !== "blocked";
  }

  /** Whether this browser was last known as that player. */
  was(playerId: string): boolean {
    return this.lastPlayerId === playerId;
  }

  accept(summary: Summary): void {
    const blocked = summary.newcomer && !!this.summary.value?.newcomer;
    // A newcomer is asked about again, which shows whether the cookie was kept.
    if (summary.newcomer && !blocked) this.stale = true;
    batch(() => {
      this.summary.value = summary;
      if (blocked) this.cookie.value = "blocked";
      if (!summary.newcomer) this.confirm(summary.playerId);
    });
  }

  acceptReceipt({ progress, listed }: Receipt): void {
    const summary = this.summary.value;
    const watched = summary?.progress;
    // They have been named in another tab.
    if (listed && !summary?.name) this.stale = true;
    const same = progress && watched?.game === progress.game && watched.mode === progress.mode &&
      watched.rulesVersion === progress.rulesVersion;
    if (summary && same) this.summary.value = { ...summary, progress };
  }

  acceptName(name: string): void {
    if (this.summary.value) this.summary.value = { ...this.summary.value, name };
    // Their runs are now listed, which may have given a board its first leader.
    this.stale = true;
  }

  /** Records the player that this browser has chosen to become, so that no page takes it for a loss. */
  become(playerId: string): void {
    this.saved.write(LAST_PLAYER, playerId);
  }

  /** Even with no network, a tab must not play on as someone whom another tab has erased. */
  heedOtherTabs(): void {
    const remembered = this.saved.read(LAST_PLAYER);
    if (typeof remembered !== "string" || !this.lastPlayerId || this.was(remembered)) return;
    batch(() => {
      this.summary.value = undefined;
      this.idFromOtherTab.value = remembered;
      this.confirm(remembered);
    });
  }

  private confirm(playerId: string): void {
    if (this.lastPlayerId && this.lastPlayerId !== playerId) this.cookie.value = "replaced";
    else if (this.cookie.value === "blocked") this.cookie.value = "kept";
    this.lastPlayerId = playerId;
    this.saved.write(LAST_PLAYER, playerId);
  }
}
