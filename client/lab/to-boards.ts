// Puts a pilot's runs on the bots' boards, one for each level that it scores on.

import { type Signal, signal } from "@preact/signals";
import { toMs } from "../../game/game.ts";
import type { RankedMode } from "../../game/modes.ts";
import { messageOf } from "../../protocol/problem.ts";
import { call, UNANSWERED } from "../net/call.ts";
import { sleep, withRetries } from "../net/retry.ts";
import { giveName } from "../page/first-name.ts";
import { flyEach, hasFailed, type Result } from "./flights.ts";
import type { Lab } from "./lab.ts";
import { levelGrounds } from "./tasks.ts";

export interface Sending {
  label: string;
  mode: RankedMode;
  /** Absent while the run is being sent. */
  result?: string;
}

export class BoardSender {
  readonly rows: Signal<Sending[]> = signal([]);
  readonly isSending: Signal<boolean> = signal(false);

  constructor(private lab: Lab) {}

  /** `name` is for a player who has none yet. */
  async send(name?: string): Promise<void> {
    const { player, requests } = this.lab;
    if (this.isSending.value) return;
    this.isSending.value = true;
    if (!name || await giveName(player, name, requests)) await this.sendAll();
    this.isSending.value = false;
  }

  /** Its rounds take turns with those of Run, so that neither stops the other. */
  private async sendAll(): Promise<void> {
    const { game, language, book, sandbox, requests } = this.lab;
    const flights = {
      game,
      language: language.id,
      source: book.source.value,
      grounds: levelGrounds(game),
    };
    book.saveVersion("Run", true);
    this.rows.value = [];
    const sending: Promise<void>[] = [];
    try {
      for await (const result of flyEach(sandbox, flights, new AbortController().signal)) {
        sending.push(this.sendOne(result));
      }
    } catch (error) {
      requests.refuse(messageOf(error));
    }
    await Promise.all(sending);
  }

  private async sendOne(flown: Result): Promise<void> {
    const row: Sending = { label: flown.label, mode: flown.round.mode as RankedMode };
    this.rows.value = [...this.rows.value, row];
    const result = await this.submit(flown, row.mode);
    this.rows.value = this.rows.value.map((each) => each === row ? { ...row, result } : each);
  }

  /**
   * Waits out the run's length before sending, since the server refuses a run that comes sooner
   * than it could have been played.
   */
  private async submit(result: Result, mode: RankedMode): Promise<string> {
    const { course: { game, rankings: [main] }, flown: { inputs, tick, pilotError } } = result;
    if (pilotError) return `${pilotError.text} Nothing is sent.`;
    if (hasFailed(result)) return "No score, so nothing is sent.";
    const { platform } = this.lab.player;
    const dealt = await withRetries(
      platform,
      () => call(platform, "POST /api/tickets", { body: { game: game.id, mode, bot: true } }),
    );
    if (!dealt.value) return dealt.reason ?? UNANSWERED;
    const { ticket } = dealt.value;
    await sleep(toMs(tick));
    const { value, reason = UNANSWERED } = await withRetries(
      platform,
      () => call(platform, "POST /api/scores", { body: { ticket, inputs } }),
    );
    if (!value) return reason;
    const own = value.ranks.find(({ by }) => by === main.id);
    return own ? `Rank ${own.rank} of ${own.total}.` : "Saved.";
  }
}
