// Throughput over loopback, with the server in a process of its own and its log on.

import { gzipSync } from "node:zlib";
import type { ScoreRequest } from "../../protocol/requests.ts";
import { createArcade } from "../../server/boards/arcade.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { deviceIdOf } from "../../server/identity/player.ts";
import { Commit } from "../../server/store/commit.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { RUN, scratchFolder, type ServerProcess, startProcess } from "../rig/process.ts";
import { backdated, Visitor } from "../rig/visitor.ts";
import { fillBoard, TOP_50 } from "./fill.ts";
import { load, rawRequest, repeat } from "./load.ts";
import { ms, percentile, type Row, timed, times, whole } from "./row.ts";

const SUBMISSIONS = 300;
const WRITERS = 16;
const TURNS = 3;

type Entry = [cookie: string, submission: ScoreRequest];

export async function* benchTraffic(): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  const path = folder.path("served");
  await fillBoard(path, 1000);
  for (const copy of ["recorded", "bare"]) await Deno.copyFile(path, folder.path(copy));
  await using server = await startProcess({ KV_PATH: path, RATE_LIMIT: "off" });
  const entries = await newcomers(path, server, (TURNS + 1) * SUBMISSIONS);
  const submit = (batch: Entry[]) => {
    const requests = batch.map(([cookie, run]) =>
      rawRequest(
        "/api/scores",
        { "Cookie": cookie, "Content-Type": "application/json" },
        JSON.stringify(run),
      )
    );
    return load(server.url, WRITERS, () => requests.pop());
  };

  for (const gzipped of [false, true]) yield await reading(server, folder.path(), gzipped);

  const rates: number[][] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    const batch = entries.splice(0, SUBMISSIONS);
    const { perSecond, errors } = await submit(batch);
    if (errors > 0) throw new Error(`${errors} submissions were refused.`);
    rates[0].push(perSecond);
    rates[1].push(
      await bareCommits(folder.path("bare"), await commitsOf(folder.path("recorded"), batch)),
    );
  }
  yield rateRow("Accepted submissions a second", "bare KV commits", rates, 0.5);

  const request = rawRequest(TOP_50);
  const alone = await load(server.url, 8, repeat(request, 3));
  let flooding = true;
  const [flood, during] = await Promise.all([
    submit(entries).finally(() => flooding = false),
    load(server.url, 8, () => flooding ? request : undefined),
  ]);
  yield {
    what: "Reads during a flood of submissions, p99",
    ours: ms(percentile(during.latencies, 0.99)),
    baseline: `${ms(percentile(alone.latencies, 0.99))} alone`,
    result: `${during.errors + flood.errors} errors in ${whole(during.latencies.length)}`,
    target: "no errors",
    met: during.errors + flood.errors === 0,
  };
}

function rateRow(what: string, baseline: string, rates: number[][], least?: number): Row {
  const [ours, bare] = rates.map((each) => percentile(each, 0.5));
  return {
    what,
    ours: whole(ours),
    baseline: `${whole(bare)}, ${baseline}`,
    result: times(ours / bare),
    target: least ? `at least ${least}×` : "",
    met: least === undefined ? undefined : ours / bare >= least,
  };
}

async function reading(server: ServerProcess, cwd: string, gzipped: boolean): Promise<Row> {
  const page = await (await fetch(server.url + TOP_50)).bytes();
  await Deno.writeFile(`${cwd}/page`, gzipped ? gzipSync(page) : page);
  const headers = {
    "content-type": "application/json",
    ...gzipped && { "content-encoding": "gzip" },
  };
  await Deno.writeTextFile(
    `${cwd}/bare.js`,
    `const page = Deno.readFileSync("page");
     const init = ${JSON.stringify({ headers })};
     const onListen = ({ port }) => console.log("http://127.0.0.1:" + port);
     Deno.serve({ hostname: "127.0.0.1", port: 0, onListen }, () => new Response(page, init));`,
  );
  await using bare = await startProcess({}, { args: [...RUN, "bare.js"], cwd });
  const rates: number[][] = [[], []];
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    const { perSecond, errors } = await load(
      [server, bare][turn % 2].url,
      64,
      repeat(
        rawRequest(TOP_50, gzipped ? { "Accept-Encoding": "gzip, deflate, br, zstd" } : {}),
        3,
      ),
    );
    if (errors > 0) throw new Error(`${errors} reads failed.`);
    rates[turn % 2].push(perSecond);
  }
  return rateRow(
    `Reading the top 50${gzipped ? ", gzipped" : ""}, a second`,
    "bare `Deno.serve`",
    rates,
  );
}

/** First runs, which cost the most: each enters four boards. Half are Fire's, and half Lander's. */
async function newcomers(path: string, server: ServerProcess, count: number): Promise<Entry[]> {
  const arcade = createArcade(await openStore(path));
  const entries: Entry[] = [];
  for (let i = 0; i < count; i++) {
    const visitor = new Visitor(server, `Newcomer ${i}`);
    const submission = await backdated(arcade, visitor, i % 2 ? "fire" : "lander", "classic");
    entries.push([visitor.cookie, submission]);
  }
  arcade.store.close();
  return entries;
}

type Build = (atomic: Deno.AtomicOperation) => unknown;

/** The very commits that these submissions make, so that working them out is no part of the baseline. */
async function commitsOf(path: string, entries: Entry[]): Promise<Build[]> {
  const arcade = createArcade(await openStore(path));
  const commits: Build[] = [];
  const { sendTo } = Commit.prototype;
  Commit.prototype.sendTo = function (kv) {
    const [checks, mutations] = [[...this.checks.values()], [...this.mutations.values()]];
    commits.push((atomic) => atomic.check(...checks).mutate(...mutations));
    return sendTo.call(this, kv);
  };
  for (const [cookie, submission] of entries) {
    const sender = { deviceId: deviceIdOf(cookie.slice("player=".length)), pay() {} };
    await submitRun(arcade, sender, submission);
  }
  Commit.prototype.sendTo = sendTo;
  arcade.store.close();
  return commits;
}

async function bareCommits(path: string, commits: Build[]): Promise<number> {
  using kv = await Deno.openKv(path);
  const count = commits.length;
  const write = async () => {
    for (let build = commits.pop(); build; build = commits.pop()) {
      const atomic = kv.atomic();
      build(atomic);
      if (!(await atomic.commit()).ok) throw new Error("A bare commit failed its check.");
    }
  };
  return 1000 * count / await timed(() => Promise.all(Array.from({ length: WRITERS }, write)));
}
