// A school behind one address, with the limits on, against a server in a process of its own.

import { setTimeout as sleep } from "node:timers/promises";
import { courseOf } from "../../game/course.ts";
import { lander } from "../../game/lander/mod.ts";
import { files, pages } from "../../protocol/paths.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { BoardPage } from "../../protocol/responses.ts";
import { createArcade } from "../../server/boards/arcade.ts";
import { openStore } from "../../server/upkeep/open.ts";
import type { Server } from "../rig/local.ts";
import { scratchFolder, startProcess } from "../rig/process.ts";
import { backdated, type Reply, Visitor } from "../rig/visitor.ts";
import { fillBoard, TOP_50 } from "./fill.ts";
import { ms, percentile, type Row, timed, times, whole } from "./row.ts";

const PUPILS = 400;
const POLL_MS = 2500;
const { game: { id: game }, mode } = courseOf(lander, "classic");
const GZIP = { headers: { "accept-encoding": "gzip" } };

export async function* benchCrowd(): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  const path = folder.path("db");
  await fillBoard(path, 10_000);
  await using server = await startProcess({ KV_PATH: path, TRUST_PROXY: "on" });
  const pupils = Array.from({ length: PUPILS }, (_, i) => new Visitor(server, `Pupil ${i}`));
  yield await arriving(pupils);

  const arcade = createArcade(await openStore(path));
  // The benchmark's large board is Fire's, and Lander's is empty.
  for (const [id, board] of [[game, "an empty board"], ["fire", "a board of 10,000"]]) {
    const runs: ScoreRequest[] = [];
    for (const pupil of pupils) runs.push(await backdated(arcade, pupil, id, "classic"));
    yield* await submitting(pupils, runs, `/api/leaderboard/${id}?around=me`, board);
  }
  arcade.store.close();
  yield await besidePaging(server);
}

/** Calls `act` for each pupil, spread evenly over some time. */
function spread<Result>(
  pupils: Visitor[],
  overMs: number,
  act: (pupil: Visitor, i: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(pupils.map(async (pupil, i) => {
    await sleep(i * overMs / pupils.length);
    return await act(pupil, i);
  }));
}

const refusals = (replies: Reply[]) => replies.filter(({ status }) => status >= 400).length;

async function arriving(pupils: Visitor[]): Promise<Row> {
  const replies: Reply[] = [];
  await spread(pupils, 10_000, async (pupil) => {
    for (const path of [pages.home, files.poster(game), pages.play(game), "/api/me/summary"]) {
      replies.push(await pupil.request(path, GZIP));
    }
    for (let restart = 0; restart < 10; restart++) {
      replies.push(await pupil.send("/api/tickets", { game, mode }));
      await sleep(2000);
    }
  });
  return {
    what: `${PUPILS} arrive in 10 s, and restart every 2 s`,
    ours: `${refusals(replies)} refused of ${whole(replies.length)}`,
    baseline: "",
    result: "",
    target: "none refused",
    met: refusals(replies) === 0,
  };
}

async function submitting(
  pupils: Visitor[],
  runs: ScoreRequest[],
  path: string,
  board: string,
): Promise<Row[]> {
  const polls: { at: number; ms: number; reply: Reply }[] = [];
  let watching = true;
  const watched = spread(pupils, POLL_MS, async (pupil) => {
    while (watching) {
      const at = performance.now();
      const reply = await pupil.request(path, GZIP);
      polls.push({ at, ms: performance.now() - at, reply });
      await sleep(POLL_MS - (performance.now() - at) % POLL_MS);
    }
  });
  await sleep(2 * POLL_MS);
  const startedAt = performance.now();
  const replies = await spread(pupils, 1000, (pupil, i) => pupil.send("/api/scores", runs[i]));
  const savedAt = performance.now();
  await sleep(2000 + POLL_MS);
  watching = false;
  await watched;

  const refused = refusals([...replies, ...polls.map(({ reply }) => reply)]);
  const p95 = (from: number, to: number) =>
    percentile(polls.filter(({ at }) => at >= from && at < to).map(({ ms }) => ms), 0.95);
  const [before, after] = [p95(0, startedAt), p95(savedAt + 2000, Infinity)];
  return [{
    what: `${PUPILS} watch ${board}, and submit within 1 s`,
    ours: `saved in ${ms(savedAt - startedAt)}`,
    baseline: "",
    result: `${refused} refused`,
    target: "5 s, none refused",
    met: savedAt - startedAt <= 5000 && refused === 0,
  }, {
    what: "Their polls 2 s later, p95",
    ours: ms(after),
    baseline: `${ms(before)} before`,
    result: times(after / before),
    target: "under 50 ms",
    met: after < 50,
  }];
}

/** One address asks for 190 pages a second that no cache can hold, while another reads. */
async function besidePaging(server: Server): Promise<Row> {
  const from = (address: string) => ({ headers: { "x-forwarded-for": address } });
  const visitor = new Visitor(server);
  const { next } = (await visitor.request(TOP_50)).json as BoardPage;
  const pageAfter = (i: number) => `${TOP_50}?limit=100&cursor=${next!.slice(0, -8)}${1e7 + i}`;
  let asked = 0;
  const medianRead = async () => {
    const costs: number[] = [];
    for (let i = 0; i < 50; i++) {
      await sleep(100);
      costs.push(await timed(() => visitor.request(pageAfter(asked++), from("192.0.2.2"))));
    }
    return percentile(costs, 0.5);
  };
  const alone = await medianRead();
  const flood = spread(
    Array(190 * 10).fill(visitor),
    10_000,
    () => visitor.request(pageAfter(asked++), from("192.0.2.1")),
  );
  await sleep(4000);
  const beside = await medianRead();
  await flood;
  return {
    what: "An uncached page, beside 190 a second from elsewhere",
    ours: ms(beside),
    baseline: `${ms(alone)} alone`,
    result: times(beside / alone),
    target: "at most 5×",
    met: beside / alone <= 5,
  };
}
