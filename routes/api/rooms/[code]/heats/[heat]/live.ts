import type { Handlers } from "../../../../../../server/http/context.ts";
import { endpoints } from "../../../../../../server/http/endpoints.ts";
import { openSocket, wantsSocket } from "../../../../../../server/http/features/live.ts";
import { chargeBoth } from "../../../../../../server/http/guards/admission.ts";
import { asPlayer } from "../../../../../../server/identity/actor.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/heats/{heat}/live", {
  async GET({ ctx, snapshot, playerId, params }) {
    chargeBoth(ctx, "Streams");
    const relay = await ctx.state.site.relays.of(snapshot, params.heat);
    return wantsSocket(ctx) ? openSocket(ctx, relay, playerId!) : relay.newsSince(0);
  },

  async POST({ ctx, store, snapshot, caller, params, body: { moves, since = 0 } }) {
    if (moves.length > 0) await store.transact(asPlayer(caller), () => {});
    const relay = await ctx.state.site.relays.of(snapshot, params.heat);
    const refused = relay.hear(caller.playerId, moves);
    await relay.sync();
    return { ...relay.newsSince(since), refused };
  },
});
