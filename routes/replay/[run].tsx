import type { ComponentProps, JSX } from "preact";
import { nameText, scoreText } from "../../components/ui/format.ts";
import { heatCourse, withLevel } from "../../game/course.ts";
import { idOf } from "../../game/registry.ts";
import CrewReplay from "../../islands/CrewReplay.tsx";
import Replay from "../../islands/Replay.tsx";
import type { Handlers, PageProps } from "../../server/http/context.ts";
import { runAsked } from "../../server/http/features/runs.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { courseOfRun } from "../../server/runs/courses.ts";

type Shown = ComponentProps<typeof Replay>;

export const handler: Handlers<Shown> = pageHandlers({
  async GET(ctx) {
    const run = await runAsked(ctx);
    const course = withLevel(courseOfRun(run), run.level);
    // A run has one address, so the ranking to race by comes from the referring board.
    const cameBy = URL.parse(ctx.req.headers.get("referer") ?? "")?.searchParams.get("by");
    const by = course.rankings.find(({ id }) => id === cameBy)?.id;
    const { label } = run.room ? heatCourse(course) : course;
    ctx.state.head = {
      title: `${nameText(run.name, run.bot)} plays ${course.game.title}`,
      description: `${run.crew ? "In a crew" : label}: ${
        run.noScore ?? `${scoreText(course, run.score)}.`
      }`,
      game: run.game,
      fills: run.crew && "seat",
    };
    return { data: { game: idOf(course.game), run, by } };
  },
});

export default function ReplayRoute({ data }: PageProps<Shown>): JSX.Element {
  return data.run.crew ? <CrewReplay run={data.run} /> : <Replay {...data} />;
}
