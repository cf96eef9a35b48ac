import { parse } from "../../../../protocol/fields.ts";
import { FeedQuery } from "../../../../protocol/rooms.ts";
import { chargeBoth } from "../../../../server/http/admission.ts";
import { streamEvents } from "../../../../server/http/body.ts";
import type { Handlers } from "../../../../server/http/context.ts";
import { deviceAsking } from "../../../../server/http/cookie.ts";
import { only } from "../../../../server/http/handlers.ts";
import { insiderVisit } from "../../../../server/http/rooms.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { snapshot, playerId, origin } = await insiderVisit(ctx);
    const query = parse(FeedQuery, Object.fromEntries(ctx.url.searchParams));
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
