import { Problem } from "../../protocol/problem.ts";
import type { ReportRequest } from "../../protocol/requests.ts";
import type { PublicRun } from "../../protocol/responses.ts";
import { addReport, hasReported } from "../admin/reports.ts";
import { findRun } from "../boards/runs.ts";
import { findRoomRun } from "../rooms/runs.ts";
import { isAdmin } from "./admin.ts";
import { callerOf, chargeBoth } from "./admission.ts";
import type { Context } from "./context.ts";
import { playerOf } from "./cookie.ts";
import { needCookie } from "./forms.ts";

/** The run that an address names: a public one, or one from a room that the caller is in. */
export async function runAsked(ctx: Context): Promise<PublicRun> {
  const { arcade, rooms } = ctx.state.site;
  const isOwnerOrAdmin = async (owner: string) =>
    owner === await playerOf(ctx) || await isAdmin(ctx);
  const run = await findRun(arcade.store, ctx.params.run, isOwnerOrAdmin) ??
    await findRoomRun(rooms, ctx.params.run, await playerOf(ctx));
  if (run) return run;
  throw noSuchRun();
}

export async function publicRun(ctx: Context, id: string): Promise<PublicRun> {
  const run = await findRun(ctx.state.site.arcade.store, id);
  if (run) return run;
  throw noSuchRun();
}

export async function sendReport(ctx: Context, report: ReportRequest): Promise<void> {
  needCookie(ctx, "a report");
  const { arcade } = ctx.state.site;
  const [caller, { runId }] = await Promise.all([callerOf(ctx), publicRun(ctx, report.runId)]);
  if (await hasReported(arcade.store, runId, caller.playerId)) return;
  chargeBoth(ctx, "Reports");
  await addReport(arcade.store, caller, report);
}

function noSuchRun(): Problem {
  return new Problem("not-found", "There is no such run. Its player may have erased it.");
}
