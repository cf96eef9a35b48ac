import type { Handlers } from "../../../../server/http/context.ts";
import { endpoints } from "../../../../server/http/endpoints.ts";
import { chargeBoth } from "../../../../server/http/guards/admission.ts";
import { deviceAsking } from "../../../../server/http/guards/cookie.ts";
import { streamEvents } from "../../../../server/http/messages/body.ts";

export const handler: Handlers = endpoints("/api/rooms/{code}/events", {
  GET({ ctx, snapshot, playerId, origin, query }) {
    const once = query.once !== undefined;
    if (!once) chargeBoth(ctx, "Streams");
    const { site } = ctx.state;
    return streamEvents((hasLeft) =>
      site.feed.events(snapshot, {
        playerId,
        deviceId: deviceAsking(ctx),
        origin,
        audience: query.for,
        once,
        hasLeft: () => hasLeft() || site.stopping,
      })
    );
  },
});
