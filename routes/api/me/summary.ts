import { parse } from "../../../protocol/fields.ts";
import { SummaryQuery } from "../../../protocol/requests.ts";
import { readSummary } from "../../../server/boards/progress.ts";
import type { Handlers } from "../../../server/http/context.ts";
import { visitorOf } from "../../../server/http/cookie.ts";
import { only } from "../../../server/http/handlers.ts";
import { courseNamed, gameNamed } from "../../../server/runs/courses.ts";

export const handler: Handlers = only({
  async GET(ctx) {
    const { game, mode } = parse(SummaryQuery, Object.fromEntries(ctx.url.searchParams));
    const { arcade } = ctx.state.site;
    const newest = game ? courseNamed(gameNamed(game), mode) : undefined;
    const course = newest && await arcade.dailyRules.courseAt(newest);
    const visitor = await visitorOf(ctx);
    return Response.json(await readSummary(arcade, visitor, course));
  },
});
