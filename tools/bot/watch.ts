// Shows a pilot's runs in the arcade's own replay page, from a server that lives only in memory.

import { buildAssets } from "../../host/bundle.ts";
import { randomHex } from "../../leaderboard/digest.ts";
import { packInputs } from "../../leaderboard/packed-inputs.ts";
import { keys } from "../../leaderboard/records.ts";
import { pages } from "../../protocol/paths.ts";
import { startLocal } from "../rig/local.ts";
import type { Attempt } from "./pilot.ts";

const OPENERS: Record<string, string> = { darwin: "open", windows: "explorer" };

/** Answers with the address of each. They are stored directly, since the API would refuse a crash. */
export async function serveReplays(name: string, attempts: Attempt[]): Promise<string[]> {
  const { url, site: { arcade: { store, now } } } = await startLocal({
    assets: await buildAssets(),
  });
  const playerId = randomHex(16);
  await store.commit((commit) => commit.set(keys.player(playerId), { id: playerId, name }));
  return await Promise.all(attempts.map(async ({ course: { game, mode }, seed, inputs, score }) => {
    const id = randomHex(10);
    await store.commit((commit) =>
      commit.set(keys.run(id), {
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
      })
    );
    return url + pages.replay(id);
  }));
}

export async function openInBrowser(url: string): Promise<void> {
  try {
    await new Deno.Command(OPENERS[Deno.build.os] ?? "xdg-open", { args: [url] }).output();
  } catch { /* The address has been printed too. */ }
}
