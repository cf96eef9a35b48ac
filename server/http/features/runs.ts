import { levelIdOf } from "../../../game/modes.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { ReportRequest } from "../../../protocol/requests.ts";
import type { PublicRun } from "../../../protocol/responses.ts";
import type { Reason } from "../../admin/records.ts";
import { addReport, hasReported } from "../../admin/reports.ts";
import { findRun } from "../../boards/runs.ts";
import { findLevel, takenDown } from "../../levels/catalogue.ts";
import { findRoomRun } from "../../rooms/heats/runs.ts";
import type { Context } from "../context.ts";
import { callerOf, chargeBoth } from "../guards/admission.ts";
import { playerOf } from "../guards/cookie.ts";
import { needCookie } from "../messages/forms.ts";
import { isAdmin } from "./admin.ts";

/** The run that an address names: a public one, or one from a room that the caller is in. */
export async function runAsked(ctx: Context): Promise<PublicRun> {
  const { arcade, rooms } = ctx.state.site;
  const isOwnerOrAdmin = async (owner: string) =>
    owner === await playerOf(ctx) || await isAdmin(ctx);
  const run = await findRun(arcade.store, ctx.params.run, isOwnerOrAdmin) ??
    await findRoomRun(rooms, ctx.params.run, await playerOf(ctx));
  if (!run) throw noSuchRun();
  const shared = await findLevel(arcade.store, levelIdOf(run.mode) ?? "");
  if (shared?.state === "hidden" && !await isAdmin(ctx)) throw takenDown();
  return { ...run, level: shared?.course.level };
}

export async function publicRun(ctx: Context, id: string): Promise<PublicRun> {
  const run = await findRun(ctx.state.site.arcade.store, id);
  if (run) return run;
  throw noSuchRun();
}

export async function sendReport(ctx: Context, { runId, reason }: ReportRequest): Promise<void> {
  await fileReport(ctx, () => publicRun(ctx, runId), runId, reason);
}

/** Files a report. `find` must throw unless the run or level is there to be reported. */
export async function fileReport(
  ctx: Context,
  find: () => Promise<unknown>,
  id: string,
  reason: Reason,
): Promise<void> {
  needCookie(ctx, "a report");
  const { store } = ctx.state.site.arcade;
  const [caller] = await Promise.all([callerOf(ctx), find()]);
  if (await hasReported(store, id, caller.playerId)) return;
  chargeBoth(ctx, "Reports");
  await addReport(store, caller, { runId: id, reason });
}

function noSuchRun(): Problem {
  return new Problem("not-found", "There is no such run. Its player may have erased it.");
}
