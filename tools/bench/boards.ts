// What grows with the size of a board: nothing should.

import { placeOf } from "../../server/boards/boards.ts";
import type { RunSummary } from "../../server/boards/records.ts";
import { type PageRange, readPage } from "../../server/boards/standings.ts";
import { openStore } from "../../server/upkeep/open.ts";
import { scratchFolder, startProcess } from "../rig/process.ts";
import { BOARD, fillBoard, TOP_50 } from "./fill.ts";
import { ms, percentile, type Row, timed, times, whole } from "./row.ts";

type RangeFor = (run: RunSummary) => Partial<PageRange>;

const SMALL = 1000;
const READS: Record<string, RangeFor> = {
  "Top 50": () => ({}),
  "A deep page": (run) => ({ cursor: placeOf(BOARD, run) }),
  "Around me, with exact rank": (run) => ({ around: run.playerId }),
};

export async function* benchBoards(players: number): AsyncGenerator<Row> {
  await using folder = await scratchFolder();
  const paths = [folder.path("small"), folder.path("large")];
  const samples = [await fillBoard(paths[0], SMALL), await fillBoard(paths[1], players)];
  const compare = (what: string, [small, large]: number[], show: (value: number) => string) => ({
    what: `${what}, at ${whole(players)} players`,
    ours: show(large),
    baseline: `${show(small)} at ${whole(SMALL)}`,
    result: times(large / small),
    target: "at most 1.5×",
    met: large / small <= 1.5,
  });

  const stores = await Promise.all(paths.map((path) => openStore(path)));
  const measure = async (what: string, rangeFor: RangeFor) => {
    const costs: number[][] = [[], []];
    // In turns, so that both meet the same noise.
    for (let i = 0; i < 2 * SMALL; i++) {
      const range = { limit: 50, ...rangeFor(samples[i % 2][i >> 1]) };
      costs[i % 2].push(await timed(() => readPage(stores[i % 2], BOARD, range)));
    }
    return compare(what, costs.map((each) => percentile(each, 0.5)), ms);
  };
  // The system may have let go of a large file, and these pages then come from the disk.
  yield await measure("A deep page, read for the first time", READS["A deep page"]);
  await (await Deno.open(paths[1])).readable.pipeTo(new WritableStream());
  for (const [name, rangeFor] of Object.entries(READS)) {
    yield await measure(`${name}, with the file in memory`, rangeFor);
  }
  for (const store of stores) store.close();

  const memory = [
    await memoryAfterReads(paths[0], samples[0]),
    await memoryAfterReads(paths[1], samples[1]),
  ];
  yield compare("Server memory", memory, (kibibytes) => `${whole(kibibytes / 1024)} MiB`);
}

/** The resident size, in KiB, after serving pages from all over the board. */
async function memoryAfterReads(path: string, sample: RunSummary[]): Promise<number> {
  await using server = await startProcess({ KV_PATH: path, RATE_LIMIT: "off" });
  for (const run of [...sample, ...sample, ...sample]) {
    await (await fetch(`${server.url}${TOP_50}?cursor=${placeOf(BOARD, run)}`)).bytes();
  }
  const args = ["-o", "rss=", "-p", String(server.child.pid)];
  return Number(new TextDecoder().decode((await new Deno.Command("ps", { args }).output()).stdout));
}
