import { sharedMode } from "../../game/modes.ts";
import { type LevelLink, NewLevel } from "../../protocol/levels.ts";
import { levelPages } from "../../protocol/paths.ts";
import { callerOf, chargeBoth } from "../../server/http/admission.ts";
import { readJson } from "../../server/http/body.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { sharedOrigin } from "../../server/http/network.ts";
import { shareLevel } from "../../server/levels/sharing.ts";

export const handler: Handlers = only({
  async POST(ctx) {
    const asked = await readJson(ctx.req, NewLevel);
    chargeBoth(ctx, "Levels");
    const { id, created } = await shareLevel(
      ctx.state.site.arcade.store,
      await callerOf(ctx),
      asked,
    );
    const url = sharedOrigin(ctx).origin + levelPages.level(id);
    const link: LevelLink = { id, url, mode: sharedMode(id) };
    return Response.json(link, { status: created ? 201 : 200 });
  },
});
