import { gzipSync } from "node:zlib";
import { GAMES } from "../../game/registry.ts";
import { startProcess } from "../rig/process.ts";
import type { Row } from "./row.ts";

/** In bytes, gzipped. */
export const BUDGETS = { script: 50_000, page: 70_000 };
export const EDITOR_BUDGET = 100_000;

/** What a page and the assets that it names weigh, gzipped. */
export async function weigh(origin: string, path: string): Promise<typeof BUDGETS> {
  const read = async (path: string) => await (await fetch(origin + path)).text();
  const html = await read(path);
  const weight = { script: 0, page: gzipSync(html).length };
  for (const asset of new Set(html.match(/\/(assets\/|games\.css)[^"]+/g))) {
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
  const editor = await weigh(server.url, "/make/fire");
  yield {
    what: "The editor: JavaScript",
    ours: kilobytes(editor.script),
    baseline: "",
    result: "",
    target: "100 KB",
    met: editor.script <= EDITOR_BUDGET,
  };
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
