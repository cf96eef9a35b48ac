import { gzipSync } from "node:zlib";

/** In bytes, gzipped. */
export const BUDGETS = { script: 27_000, page: 50_000 };

/** What a page and the assets that it names weigh, gzipped. */
export async function weigh(origin: string, path: string): Promise<typeof BUDGETS> {
  const read = async (path: string) => await (await fetch(origin + path)).text();
  const html = await read(path);
  const weight = { script: 0, page: gzipSync(html).length };
  for (const asset of new Set(html.match(/\/assets\/[^"]+/g))) {
    const bytes = gzipSync(await read(asset)).length;
    weight.page += bytes;
    if (asset.endsWith(".js")) weight.script += bytes;
  }
  return weight;
}
