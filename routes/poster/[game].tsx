import { renderToString } from "preact-render-to-string";
import { POSTERS } from "../../components/posters.ts";
import { LEVEL_MODES, levelOf } from "../../game/modes.ts";
import { gameNamed } from "../../leaderboard/boards.ts";
import { type Handlers, only } from "../../server/context.ts";

/** A picture of a game, or with `?mode=` of one of its levels, drawn by the game's own scene. */
export const handler: Handlers = only({
  GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const mode = LEVEL_MODES.find((mode) => mode === ctx.url.searchParams.get("mode")) ?? "classic";
    const Poster = POSTERS[game.id];
    const svg = renderToString(<Poster mode={mode} seed={levelOf(game.levels, mode)?.seed ?? 0} />);
    const headers = { "content-type": "image/svg+xml", "cache-control": "public, max-age=86400" };
    // An SVG file can hold neither the layers' boxes nor an attribute without a value.
    return new Response(svg.replace(/<\/?div[^>]*>| data-[a-z]+(?=[ >])/g, ""), { headers });
  },
});
