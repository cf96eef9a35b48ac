// Makes the icons and the pictures that stand beside a shared link, in static/.

import { join } from "node:path";
import type { Browser } from "playwright-core";
import { VIEWS } from "../components/games/all-views.ts";
import { GAME_IDS } from "../game/registry.ts";
import { files } from "../protocol/paths.ts";
import { ROOT } from "../server/standalone/app.ts";

const ICONS = { "apple-touch-icon": 180, "icon-192": 192, "icon-512": 512 };
const PREVIEW = { width: 1200, height: 630 };
const FAVICON_SIZE = 32;

export async function makeIcons(browser: Browser, origin: string): Promise<void> {
  const save = (path: string, bytes: Uint8Array) =>
    Deno.writeFile(join(ROOT, "static", path), bytes);
  const draw = async (width: number, height: number, html: string) => {
    await using page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<body style="margin:0;background:#0a0c18;overflow:hidden">${html}`);
    return await page.screenshot();
  };
  const flame = await Deno.readTextFile(join(ROOT, "static", "icon.svg"));
  const icon = (size: number) => draw(size, size, `<div style="margin:8%">${flame}</div>`);
  for (const [name, size] of Object.entries(ICONS)) await save(`${name}.png`, await icon(size));
  await save("favicon.ico", asIco(await icon(FAVICON_SIZE)));

  const preview = (ids: string[], title: string) => {
    const style = `width:${100 / ids.length}%;height:100vh;object-fit:cover`;
    const posters = ids.map((id) => `<img src="${origin}${files.poster(id)}" style="${style}">`);
    const caption = `<div style="position:fixed;inset:auto 0 0;padding:22px 40px;background:#0a0c18;
      color:#ffb340;font:900 54px system-ui,sans-serif">${title}</div>`;
    return draw(PREVIEW.width, PREVIEW.height, posters.join("") + caption);
  };
  await save(files.preview(), await preview(GAME_IDS, "Slow Burn"));
  for (const id of GAME_IDS) {
    await save(files.preview(id), await preview([id], `${VIEWS[id].game.title} · Slow Burn`));
  }
}

/** An icon file may hold a PNG as it is, after a header and one entry of its directory. */
function asIco(png: Uint8Array): Uint8Array {
  const header = new Uint16Array([0, 1, 1]);
  const entry = [FAVICON_SIZE, FAVICON_SIZE, 0, 0, 1, 0, 32, 0];
  const place = new Uint32Array([png.length, 22]);
  return new Uint8Array([
    ...new Uint8Array(header.buffer),
    ...entry,
    ...new Uint8Array(place.buffer),
    ...png,
  ]);
}
