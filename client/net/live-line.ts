// A page's line to a live heat. It is a socket, and requests for as long as no socket gets through.

import { type Signal, signal } from "@preact/signals";
import type { Move } from "../../game/together/moves.ts";
import type { LiveMessage, LiveNews } from "../../protocol/live.ts";
import { apiPath } from "../../protocol/paths.ts";
import type { Platform } from "../platform.ts";
import { call } from "./call.ts";
import { sleep } from "./retry.ts";

const LIVE = "/api/rooms/{code}/heats/{heat}/live";
/** A socket is asked for news this often, which sets the clock and shows that it is alive. */
const ASK_MS = 2000;
const SILENCE_MS = 2000;
/** With its answer's time, this keeps a class within the limit on an address's writes. */
const POLL_MS = 250;
const SOCKET_RETRY_MS = 3000;

interface Ends {
  /** All the page's own moves. */
  ownMoves(): Move[];
  /** An answer comes with the time that it took. */
  hear(news: LiveNews, tripMs?: number): void;
}

export class LiveLine {
  readonly cutOff: Signal<boolean> = signal(false);
  private socket?: WebSocket;
  private socketTriedAt = -Infinity;
  /** When the socket was asked, while it has yet to answer. */
  private askedAt?: number;
  private answeredAt = -Infinity;
  private isPolling = false;
  private since = 0;
  private isClosed = false;

  constructor(
    private platform: Platform,
    private address: { code: string; heat: number },
    private ends: Ends,
  ) {}

  send(move: Move): void {
    this.write({ moves: [move] });
  }

  /** Call it on every frame, and now and then while there are none. */
  tend(): void {
    if (this.isClosed) return;
    const now = this.platform.frameNow();
    if (this.socket && now - (this.askedAt ?? now) > SILENCE_MS) this.hangUp();
    if (!this.socket && now - this.socketTriedAt > SOCKET_RETRY_MS) this.dial(now);
    if (this.isOpen && this.askedAt === undefined && now - this.answeredAt > ASK_MS) this.ask([]);
    if (!this.isOpen && !this.isPolling && now - this.answeredAt > POLL_MS) this.poll();
    if (this.since) this.cutOff.value = now - this.answeredAt > ASK_MS + SILENCE_MS;
  }

  close(): void {
    this.isClosed = true;
    this.cutOff.value = false;
    this.hangUp();
  }

  private get isOpen(): boolean {
    return this.socket?.readyState === 1;
  }

  private write(message: LiveMessage): void {
    if (this.isOpen) this.socket!.send(JSON.stringify(message));
  }

  private ask(moves: Move[]): void {
    this.askedAt = this.platform.frameNow();
    this.write({ moves, since: this.since });
  }

  private dial(now: number): void {
    const socket = this.socket = this.platform.socket?.(apiPath(`GET ${LIVE}`, this.address));
    this.socketTriedAt = this.askedAt = now;
    if (!socket) return;
    // The server may have restarted, and have lost the last of what it was sent.
    socket.onopen = () => this.ask(this.ends.ownMoves());
    socket.onclose = () => this.hangUp();
    socket.onmessage = ({ data }) => {
      const [news, { askedAt }] = [JSON.parse(data) as LiveNews, this];
      if (news.seed === undefined) return this.ends.hear(news);
      this.askedAt = undefined;
      this.accept(news, askedAt!);
    };
  }

  private hangUp(): void {
    const { socket } = this;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.socket = undefined;
  }

  private async poll(): Promise<void> {
    const askedAt = this.platform.frameNow();
    const body = { moves: this.ends.ownMoves(), since: this.since };
    this.isPolling = true;
    const { value } = await call(
      this.platform,
      `POST ${LIVE}`,
      { ...this.address, body },
      AbortSignal.timeout(SILENCE_MS),
    );
    if (value && !this.isClosed) this.accept(value, askedAt);
    else await sleep(POLL_MS);
    this.isPolling = false;
  }

  private accept(news: LiveNews, askedAt: number): void {
    this.answeredAt = this.platform.frameNow();
    this.since = news.now;
    this.ends.hear(news, this.answeredAt - askedAt);
  }
}
