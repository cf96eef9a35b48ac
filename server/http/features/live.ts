// A live heat on a WebSocket. The same messages can go by POST, where a proxy lets no socket through.

import { parse } from "../../../protocol/fields.ts";
import { LiveMessage, type LiveNews } from "../../../protocol/live.ts";
import type { Relay } from "../../rooms/live/relay.ts";
import { type Context, upgrades } from "../context.ts";
import { refuseCrossSite } from "../guards/sender.ts";
import { MAX_BODY_BYTES } from "../messages/body.ts";
import type { Site } from "../process/site.ts";

/** A page that has stopped reading is dropped, and catches up when it connects again. */
const MAX_UNSENT_BYTES = 2_000_000;

export function wantsSocket({ req: { headers } }: Context): boolean {
  return headers.get("upgrade")?.toLowerCase() === "websocket" &&
    headers.has("sec-websocket-key") &&
    /upgrade/i.test(headers.get("connection") ?? "");
}

export function openSocket(ctx: Context, relay: Relay, playerId: string): Response {
  refuseCrossSite(ctx);
  const { site } = ctx.state;
  upgrades.set(ctx.req, (socket) => socket.onopen = () => serve(site, relay, playerId, socket));
  return new Response(null, { status: 204 });
}

function serve(site: Site, relay: Relay, playerId: string, socket: WebSocket): void {
  const close = () => (stop(), socket.close());
  const send = (text: string) => {
    if (socket.readyState !== socket.OPEN || socket.bufferedAmount > MAX_UNSENT_BYTES) close();
    else socket.send(text);
  };
  const stop = site.relays.listen(relay, { playerId, send, close }, () => site.stopping);
  socket.onclose = socket.onerror = stop;
  socket.onmessage = ({ data }) => {
    try {
      if (site.config.rateLimit) site.limiter.spend("playerMoves", playerId);
      if (data.length > MAX_BODY_BYTES) return close();
      const { moves, since } = parse(LiveMessage, JSON.parse(data));
      // An answer can hold the whole round, so it is paid for as a request is.
      if (since !== undefined && site.config.rateLimit) {
        site.limiter.spend("playerWrites", playerId);
      }
      const refused = relay.hear(playerId, moves);
      const news: LiveNews = since === undefined
        ? { now: relay.now, moves: [] }
        : relay.newsSince(since);
      if (since !== undefined || refused.length > 0) send(JSON.stringify({ ...news, refused }));
    } catch {
      // The same message by POST is told what is wrong with it.
      close();
    }
  };
}
