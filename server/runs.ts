import { findRun } from "../leaderboard/runs.ts";
import { Problem } from "../protocol/problem.ts";
import type { PublicRun } from "../protocol/responses.ts";
import { findRoomRun } from "../rooms/runs.ts";
import type { Context } from "./context.ts";
import { playerOf } from "./cookie.ts";

/** The run that an address names: a public one, or one from a room that the caller is in. */
export async function runAsked(ctx: Context): Promise<PublicRun> {
  const { arcade, rooms } = ctx.state.site;
  const run = await findRun(arcade.store, ctx.params.run) ??
    await findRoomRun(rooms, ctx.params.run, await playerOf(ctx));
  if (run) return run;
  throw new Problem("not-found", "There is no such run. Its player may have erased it.");
}
