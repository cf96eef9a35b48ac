import type { JSX } from "preact";
import { REPORT_WORDS } from "../../components/admin/words.ts";
import { nameText, scoreText } from "../../components/ui/format.ts";
import { parse } from "../../protocol/fields.ts";
import { pages } from "../../protocol/paths.ts";
import { ReportRequest } from "../../protocol/requests.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import { hasReported } from "../../server/admin/reports.ts";
import type { Context, Handlers, PageData, PageProps } from "../../server/http/context.ts";
import { publicRun, sendReport } from "../../server/http/features/runs.ts";
import { welcome } from "../../server/http/guards/cookie.ts";
import { pageHandlers } from "../../server/http/handlers.ts";
import { readForm, seeOther } from "../../server/http/messages/body.ts";
import { orRefused } from "../../server/http/messages/forms.ts";
import { courseOfRun } from "../../server/runs/courses.ts";

interface Reporting {
  run: PublicRun;
  sent: boolean;
  refusal?: string;
}

async function show(ctx: Context, refusal?: string): Promise<PageData<Reporting>> {
  const run = await publicRun(ctx, ctx.params.run);
  const sent = await hasReported(ctx.state.site.arcade.store, run.runId, await welcome(ctx));
  ctx.state.head = { title: "Report a run" };
  return { data: { run, sent, refusal } };
}

export const handler: Handlers<Reporting> = pageHandlers({
  GET: (ctx) => show(ctx),

  async POST(ctx) {
    const runId = ctx.params.run;
    const reason = (await readForm(ctx.req)).get("reason");
    return await orRefused(async () => {
      await sendReport(ctx, parse(ReportRequest, { runId, reason }));
      return seeOther(pages.report(runId));
    }, (detail) => show(ctx, detail));
  },
});

export default function ReportPage(
  { data: { run, sent, refusal } }: PageProps<Reporting>,
): JSX.Element {
  const course = courseOfRun(run);
  const board = pages.board(run.game, { mode: run.mode, date: run.date, scope: run.bot && "bots" });
  return (
    <main class="joining">
      <h1>Report a run</h1>
      <p>
        <b>
          <bdi>{nameText(run.name, run.bot)}</bdi>
        </b>{" "}
        #{run.tag} at {course.game.title}, {course.label}:{" "}
        <a href={pages.replay(run.runId)}>{scoreText(course, run.score)}</a>.
      </p>
      {refusal && <p class="notice" role="alert">{refusal}</p>}
      {sent
        ? (
          <p class="notice good" role="status">
            Reported. Whoever runs the site will see it, and not who sent it.
          </p>
        )
        : (
          <form class="card" method="post">
            {Object.entries(REPORT_WORDS).map(([reason, words]) => (
              <label key={reason}>
                <input type="radio" name="reason" value={reason} required /> {words}
              </label>
            ))}
            <button type="submit" class="primary">Report</button>
          </form>
        )}
      <a href={board}>Back to the board</a>
    </main>
  );
}
