import { renderToString } from "preact-render-to-string";
import { ARTWORK } from "../../components/artwork.ts";
import { StillPicture } from "../../components/Layer.tsx";
import { findCourse } from "../../game/course.ts";
import { idOf } from "../../game/registry.ts";
import { gameNamed } from "../../leaderboard/courses.ts";
import { type Handlers, only } from "../../server/context.ts";

/** A picture of a game, or with `?mode=` of one of its levels, drawn by the game's own scene. */
export const handler: Handlers = only({
  GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const course = findCourse(game, ctx.url.searchParams.get("mode") ?? "");
    const { Poster } = ARTWORK[idOf(game)];
    const svg = renderToString(
      <StillPicture.Provider value>
        <Poster course={course?.level && course} />
      </StillPicture.Provider>,
    );
    const headers = { "content-type": "image/svg+xml", "cache-control": "public, max-age=86400" };
    return new Response(svg, { headers });
  },
});
