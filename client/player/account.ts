// What the server has said about this player. Nothing here is guessed: what is still on its way is
// in the outbox.

import { batch, type Signal, signal } from "@preact/signals";
import type { Receipt, Summary } from "../../protocol/responses.ts";
import { listIn, Saved } from "../saved.ts";

/** The storage key of this browser's player id, as last learnt by any page. */
const PLAYER = "player";
/** The storage key of the ids that have been merged into that player. */
const FORMER = "former";

/** Whether the browser keeps its cookie, refuses any, or has lost the one that it had. */
type CookieState = "kept" | "blocked" | "replaced";

/** The id of the browser's player, and then the ids that they had before a merge. */
export function savedIds(saved: Saved): string[] {
  const id = saved.read(PLAYER);
  return typeof id === "string" ? [id, ...listIn<string>(saved.read(FORMER))] : [];
}

function idsOf({ playerId, formerIds = [] }: Summary): string[] {
  return [playerId, ...formerIds];
}

export class Account {
  /** Absent until the server has answered. */
  readonly summary: Signal<Summary | undefined>;
  readonly cookie: Signal<CookieState> = signal("kept");
  /** Whether the page shows somebody whom this browser no longer is. */
  readonly isOutdated: Signal<boolean> = signal(false);
  /** Whether the server should be asked again before anything else is sent. */
  stale: boolean;
  /** See `followPlayer`. */
  playsOn = false;
  /** The ids in the order of `savedIds`, as this page last learnt them. */
  private ids: string[] = [];
  private drawnFor?: string;
  /** The player id that another tab has saved, for use until the server answers this tab. */
  private idFromOtherTab: Signal<string | undefined> = signal();

  constructor(private saved: Saved, summary?: Summary, private oldCopyOf?: string) {
    this.summary = signal(summary);
    this.stale = !summary || summary.newcomer;
    this.drawnFor = summary?.playerId ?? oldCopyOf;
  }

  /** Compares the page's player with the one that this browser was before. */
  open(): void {
    const summary = this.summary.value;
    this.ids = this.oldCopyOf ? [this.oldCopyOf] : savedIds(this.saved);
    if (summary && !summary.newcomer) this.confirm(summary);
    else this.heedOtherTabs();
  }

  get playerId(): string | undefined {
    return this.summary.value?.playerId ?? this.idFromOtherTab.value;
  }

  /** Whether the server is known to have no name for the player, and would take one. */
  get needsName(): boolean {
    const summary = this.summary.value;
    return !!summary && !summary.name && !summary.banned && this.cookie.value !== "blocked";
  }

  /** Whether this browser was last known as that player, or as the one they were merged into. */
  was(playerId: string): boolean {
    return this.ids.includes(playerId);
  }

  /** Whether what was done as that player can be sent, for all that is known. */
  mayActAs(playerId: string): boolean {
    const current = this.playerId ?? playerId;
    return current === playerId || (current === this.ids[0] && this.was(playerId));
  }

  accept(summary: Summary): void {
    const blocked = summary.newcomer && !!this.summary.value?.newcomer;
    // A newcomer is asked about again, which shows whether the cookie was kept.
    if (summary.newcomer && !blocked) this.stale = true;
    batch(() => {
      this.summary.value = summary;
      if (blocked) this.cookie.value = "blocked";
      if (!summary.newcomer) this.confirm(summary);
    });
  }

  acceptReceipt({ progress, listed }: Receipt): void {
    const summary = this.summary.value;
    const watched = summary?.progress;
    // The player has been named in another tab.
    if (listed && !summary?.name) this.stale = true;
    const same = progress && watched?.game === progress.game && watched.mode === progress.mode &&
      watched.rulesVersion === progress.rulesVersion;
    if (summary && same) this.summary.value = { ...summary, progress };
  }

  acceptName(name: string): void {
    if (this.summary.value) this.summary.value = { ...this.summary.value, name };
    // A name lists the player's runs, which may have given a board its first leader.
    this.stale = true;
  }

  /**
   * Records the page's player as one whom this browser has chosen to become, so that no page takes
   * the change for a lost cookie. Returns whether they are unrelated to the previous player.
   */
  become(): boolean {
    const summary = this.summary.value;
    if (!summary) return false;
    const [before] = savedIds(this.saved);
    this.save(idsOf(summary));
    return !idsOf(summary).includes(before);
  }

  /** Even with no network, a tab must not go on as someone whom another tab has signed out. */
  heedOtherTabs(): void {
    const ids = savedIds(this.saved);
    const [id] = ids;
    if (!id || id === this.ids[0]) return;
    const shown = this.drawnFor ?? this.ids[0] ?? id;
    batch(() => {
      this.note(ids);
      if (id === shown) return;
      this.summary.value = undefined;
      this.idFromOtherTab.value = id;
      this.stale = true;
      if (!this.playsOn || !ids.includes(shown)) this.isOutdated.value = true;
    });
  }

  private confirm(summary: Summary): void {
    const { playerId } = summary;
    if (!this.playsOn && playerId !== (this.drawnFor ?? playerId)) {
      // The page that takes this one's place records the change, and tells the player of it.
      this.isOutdated.value = true;
      return;
    }
    this.drawnFor = playerId;
    this.note(idsOf(summary));
    this.save(this.ids);
  }

  private note(ids: string[]): void {
    if (this.ids.length > 0 && !ids.includes(this.ids[0])) this.cookie.value = "replaced";
    else if (this.cookie.value === "blocked") this.cookie.value = "kept";
    this.ids = ids;
  }

  /** Other tabs act on the id, so it is written last. */
  private save([id, ...former]: string[]): void {
    if (former.length > 0) this.saved.write(FORMER, former);
    else this.saved.remove(FORMER);
    this.saved.write(PLAYER, id);
  }
}
