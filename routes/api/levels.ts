import { sharedMode } from "../../game/modes.ts";
import { levelPages } from "../../protocol/paths.ts";
import type { Handlers } from "../../server/http/context.ts";
import { endpoints } from "../../server/http/endpoints.ts";
import { callerOf, chargeBoth } from "../../server/http/guards/admission.ts";
import { sharedOrigin } from "../../server/http/messages/network.ts";
import { shareLevel } from "../../server/levels/sharing.ts";

export const handler: Handlers = endpoints("/api/levels", {
  async POST({ ctx, store, body }) {
    chargeBoth(ctx, "Levels");
    const { id, created } = await shareLevel(store, await callerOf(ctx), body);
    const url = sharedOrigin(ctx).origin + levelPages.level(id);
    return { answer: { id, url, mode: sharedMode(id) }, created };
  },
});
