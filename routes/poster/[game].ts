import { findCourse } from "../../game/course.ts";
import type { Handlers } from "../../server/http/context.ts";
import { only } from "../../server/http/handlers.ts";
import { pictureResponse, posterOf } from "../../server/pages/pictures/pictures.tsx";
import { gameNamed } from "../../server/runs/courses.ts";

/** A picture of a game, or with `?mode=` of one of its built-in levels. */
export const handler: Handlers = only({
  GET(ctx) {
    const game = gameNamed(ctx.params.game);
    const course = findCourse(game, ctx.url.searchParams.get("mode") ?? "");
    return pictureResponse(posterOf(game, course?.level && course), "image/svg+xml", false);
  },
});
