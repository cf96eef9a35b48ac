// Playing one course for its boards: whether a round can be ranked, and what the player has so far.

import type { Course } from "../../game/course.ts";
import type { Score } from "../../game/ranking.ts";
import { ordinal } from "../../game/score.ts";
import { dateOf, streakOn } from "../../protocol/calendar.ts";
import type { Progress, Ticket } from "../../protocol/responses.ts";
import type { Claims } from "../../protocol/ticket.ts";
import type { PlayerSync } from "../player/player-sync.ts";
import { type HeatAddress, TicketStock } from "./tickets.ts";

/** What keeps a round on a ranked course from being ranked. */
export type Obstacle =
  | "cookies-blocked"
  | "new-player"
  | "banned"
  | "old-rules"
  | "level-gone"
  | "no-ticket";

export class RankedPlay {
  readonly tickets: TicketStock;

  constructor(
    private course: Course,
    private player: PlayerSync,
    tickets: Ticket[],
    heat?: HeatAddress,
  ) {
    this.tickets = new TicketStock(course, player, tickets, heat);
  }

  /** Why the next round would be unranked, if it would. */
  get obstacle(): Obstacle | undefined {
    if (this.player.account.cookie.value === "blocked") return "cookies-blocked";
    if (this.player.account.summary.value?.banned) return "banned";
    if (this.tickets.outdated.value) return "old-rules";
    if (this.tickets.isLevelGone.value) return "level-gone";
    return this.tickets.next ? undefined : "no-ticket";
  }

  /** Why a round that began on this ticket can no longer be ranked, if it cannot. */
  obstacleTo({ playerId }: Claims): Obstacle | undefined {
    const { account } = this.player;
    if (account.cookie.value === "blocked") return "cookies-blocked";
    return account.mayActAs(playerId) ? undefined : "new-player";
  }

  /** The best run that the server has accepted. A daily's belongs to its day. */
  get best(): Progress["best"] {
    return this.currentProgress?.best;
  }

  get hasLeader(): boolean {
    return !!this.currentProgress?.hasLeader;
  }

  /** The streak that the server has accepted. It is undefined where there is none to know of. */
  get streak(): number | undefined {
    const progress = this.player.account.summary.value?.progress;
    return progress?.date ? streakOn(this.player.clock.today.value, progress.streak) : undefined;
  }

  /** A score that would be the player's best, and that the server has yet to accept. */
  get pendingBest(): Score | undefined {
    const { game, rankings: [main] } = this.course;
    const grade = (score?: Score) => score ? ordinal(game, main, score) : Infinity;
    const [pending] = this.player.outbox.unsaved
      .filter(({ claims }) => this.isOnThisBoard(claims))
      .map(({ run }) => run.score)
      .sort((a, b) => grade(a) - grade(b));
    return grade(pending) < grade(this.best?.score) ? pending : undefined;
  }

  /** The date of the daily challenge that a ticket is for. */
  dateOf({ issuedAt }: Claims): string | undefined {
    return this.course.seeding === "dated" ? dateOf(issuedAt) : undefined;
  }

  private get currentProgress(): Progress | undefined {
    const progress = this.player.account.summary.value?.progress;
    return this.isCurrent(progress?.date) ? progress : undefined;
  }

  private isOnThisBoard(claims: Claims): boolean {
    const { game, mode } = this.course;
    return !claims.room && claims.game === game.id && claims.mode === mode &&
      claims.rulesVersion === game.rulesVersion && this.isCurrent(this.dateOf(claims));
  }

  private isCurrent(date: string | undefined): boolean {
    return date === undefined || date === this.player.clock.today.value;
  }
}
