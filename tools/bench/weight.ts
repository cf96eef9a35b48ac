import { gzipSync } from "node:zlib";
import { GAMES } from "../../game/registry.ts";
import { startProcess } from "../rig/process.ts";
import type { Row } from "./row.ts";

/** In bytes, gzipped. */
export const BUDGETS = { script: 50_000, page: 70_000 };
/** The pages for making things, and the most script that each may load. */
export const WORKSHOPS = [
  { name: "The editor", path: "/make/fire", budget: 100_000 },
  { name: "The lab", path: "/lab/fire", budget: 300_000 },
  {
    name: "The lab in Python, before Python itself",
    path: "/lab/fire?language=python",
    budget: 300_000,
  },
];

/** What a page and the assets that it names weigh, gzipped. */
export async function weigh(origin: string, path: string): Promise<typeof BUDGETS> {
  const read = async (path: string) => await (await fetch(origin + path)).text();
  const html = await read(path);
  const weight = { script: 0, page: gzipSync(html).length };
  for (const asset of new Set(html.match(/\/(assets\/|games\.css)[^"&\\]+/g))) {
    // A lab is told where both languages are, and fetches only its own.
    if (
      /python-\d/.test(asset) ||
      asset.includes(path.includes("python") ? "pilot-worker" : "python-worker")
    ) continue;
    const bytes = gzipSync(await read(asset)).length;
    weight.page += bytes;
    if (asset.endsWith(".js")) weight.script += bytes;
  }
  return weight;
}

export async function* benchWeight(): AsyncGenerator<Row> {
  await using server = await startProcess({ KV_PATH: ":memory:" });
  const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(1)} KB`;
  for (const { id, title } of GAMES) {
    const { script, page } = await weigh(server.url, `/${id}`);
    yield {
      what: `${title}: JavaScript before play; whole page`,
      ours: `${kilobytes(script)}; ${kilobytes(page)}`,
      baseline: "",
      result: "",
      target: "50 KB; 70 KB",
      met: script <= BUDGETS.script && page <= BUDGETS.page,
    };
  }
  for (const { name, path, budget } of WORKSHOPS) {
    const { script } = await weigh(server.url, path);
    yield {
      what: `${name}: JavaScript`,
      ours: kilobytes(script),
      baseline: "",
      result: "",
      target: `${budget / 1000} KB`,
      met: script <= budget,
    };
  }
  const [home, board] = [
    await weigh(server.url, "/"),
    await weigh(server.url, "/leaderboard/fire"),
  ];
  yield {
    what: "JavaScript on the home page; on a leaderboard",
    ours: `${kilobytes(home.script)}; ${kilobytes(board.script)}`,
    baseline: "",
    result: "",
    target: "no game code (a test)",
  };
}
