import { courseNamed, gameNamed } from "../../../leaderboard/courses.ts";
import { readSummary } from "../../../leaderboard/progress.ts";
import { parse } from "../../../protocol/fields.ts";
import { SummaryQuery } from "../../../protocol/requests.ts";
import { type Handlers, only } from "../../../server/context.ts";
import { visitorOf } from "../../../server/cookie.ts";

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
