import { readSummary } from "../../../server/boards/progress.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { endpoints } from "../../../server/http/endpoints.ts";
import { visitorOf } from "../../../server/http/guards/cookie.ts";
import { courseNamed, gameNamed } from "../../../server/runs/courses.ts";

export const handler: Handlers = endpoints("/api/me/summary", {
  async GET({ ctx, arcade, query: { game, mode } }) {
    const newest = game ? courseNamed(gameNamed(game), mode) : undefined;
    const course = newest && await arcade.dailyRules.courseAt(newest);
    return await readSummary(arcade, await visitorOf(ctx), course);
  },
});
