import type { Handlers } from "../server/http/context.ts";
import { only } from "../server/http/handlers.ts";
import { GAME_STYLES, GAME_STYLES_VERSION } from "../server/pages/game-styles.ts";

export const handler: Handlers = only({
  GET({ url }) {
    const isCurrent = url.searchParams.get("version") === GAME_STYLES_VERSION;
    const headers = {
      "content-type": "text/css; charset=utf-8",
      "cache-control": isCurrent ? "public, max-age=31536000, immutable" : "no-cache",
    };
    return new Response(GAME_STYLES, { headers });
  },
});
