// How many calls to the database a request waits for, one after another.

import { setTimeout as sleep } from "node:timers/promises";
import { pages } from "../../protocol/paths.ts";
import { startLocal } from "../rig/local.ts";
import { meteredKv } from "../rig/metered-kv.ts";
import { Visitor } from "../rig/visitor.ts";
import { ms, type Row, timed } from "./row.ts";

const TRAVEL_MS = 90;

export async function* benchDistance(): AsyncGenerator<Row> {
  const { kv, meter } = await meteredKv();
  await using server = await startLocal({ kv, isRemote: true });
  const ada = new Visitor(server);
  await ada.score("lander", "classic");
  await ada.request(pages.home);

  /** A new player has just changed the boards, and nothing has been asked for a while. */
  const measure = async (
    what: string,
    target: number,
    send: () => Promise<unknown>,
  ): Promise<Row> => {
    for (const mode of ["classic", "daily"] as const) {
      await new Visitor(server, "Bo").score("lander", mode);
    }
    await server.pass(60_000);
    meter.travel = () => sleep(TRAVEL_MS);
    const tookMs = await timed(send);
    meter.travel = undefined;
    const calls = Math.floor(tookMs / TRAVEL_MS);
    return {
      what: `KV calls in series: ${what}`,
      ours: ms(tookMs),
      baseline: `${TRAVEL_MS} ms a call`,
      result: `${calls}`,
      target: `${target}`,
      met: calls <= target,
    };
  };
  for (
    const [what, path] of Object.entries({
      "the home page": pages.home,
      "a game": pages.play("lander", { mode: "daily" }),
      "the levels": pages.levels("lander"),
      "a board": pages.board("lander"),
      "a board around me": pages.board("lander", { around: "me" }),
      "`/me`": pages.me(),
    })
  ) yield await measure(what, 2, () => ada.request(path));
  const run = await ada.play("lander", "level-1");
  yield await measure("a submission", 3, () => ada.send("/api/scores", run));
}
