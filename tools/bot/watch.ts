// Shows a pilot's runs in the arcade's own replay page, from a server that lives only in memory.

import { pages } from "../../protocol/paths.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { playerKeys } from "../../server/identity/records.ts";
import { packInputs } from "../../server/runs/packed-inputs.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { randomHex } from "../../server/store/digest.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { startLocal } from "../rig/local.ts";
import type { Attempt } from "./pilot.ts";

const OPENERS: Record<string, string> = { darwin: "open", windows: "explorer" };

/** Answers with the address of each. They are stored directly, since the API would refuse a crash. */
export async function serveReplays(name: string, attempts: Attempt[]): Promise<string[]> {
  const { url, site: { arcade: { store, now } } } = await startLocal({
    assets: await buildAssets(),
  });
  const playerId = randomHex(16);
  await store.transact(
    AS_SERVER,
    (tx) => tx.set(playerKeys.player(playerId), { id: playerId, name }),
  );
  return await Promise.all(attempts.map(async ({ course: { game, mode }, seed, inputs, score }) => {
    const id = randomHex(10);
    await store.transact(AS_SERVER, (tx) =>
      tx.set(boardKeys.run(id), {
        id,
        playerId,
        game: game.id,
        mode,
        seed,
        rulesVersion: game.rulesVersion,
        inputs: packInputs(inputs),
        score: score ?? Object.fromEntries(game.rankings.map(({ field }) => [field, 0])),
        at: now(),
        bot: true,
      }));
    return url + pages.replay(id);
  }));
}

export async function openInBrowser(url: string): Promise<void> {
  try {
    await new Deno.Command(OPENERS[Deno.build.os] ?? "xdg-open", { args: [url] }).output();
  } catch { /* The address has been printed too. */ }
}
