import { renderToString } from "preact-render-to-string";
import { StillPicture } from "../../components/Layer.tsx";
import { ARTWORK } from "../../components/artwork.ts";
import { type Course, findCourse } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { idOf } from "../../game/registry.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { gameNamed } from "../../server/runs/courses.ts";

/** There are few of them, and drawing one costs as much as a page. */
const drawn = new Map<string, string>();

function posterOf(game: Game, level?: Course): string {
  const name = `${game.id} ${level?.mode}`;
  const { Poster } = ARTWORK[idOf(game)];
  const svg = drawn.get(name) ?? renderToString(
    <StillPicture.Provider value>
      <Poster course={level} />
    </StillPicture.Provider>,
  );
  drawn.set(name, svg);
  return svg;
}

/** A picture of a game, or with `?mode=` of one of its levels, drawn by the game's own scene. */
export const handler: Handlers = only({
  GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const course = findCourse(game, ctx.url.searchParams.get("mode") ?? "");
    const svg = posterOf(game, course?.level && course);
    const headers = { "content-type": "image/svg+xml", "cache-control": "public, max-age=86400" };
    return new Response(svg, { headers });
  },
});
