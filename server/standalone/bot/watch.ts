// Shows a pilot's runs in the arcade's own replay page, from a server that lives only in memory.

import { pages } from "../../../protocol/paths.ts";
import { boardKeys } from "../../boards/records.ts";
import { localOrigin } from "../../http/messages/network.ts";
import { pipeline } from "../../http/pipeline.ts";
import { readConfig } from "../../http/process/config.ts";
import { Log } from "../../http/process/log.ts";
import { Outlet } from "../../http/process/outlet.ts";
import { createSite } from "../../http/process/site.ts";
import { playerKeys } from "../../identity/records.ts";
import { packInputs } from "../../runs/packed-inputs.ts";
import { randomHex } from "../../store/digest.ts";
import { AS_SERVER } from "../../store/store.ts";
import { openStore } from "../../upkeep/open.ts";
import type { Program } from "../program.ts";
import type { Attempt } from "./pilot.ts";

const OPENERS: Record<string, string> = { darwin: "open", windows: "explorer" };

/** Returns each replay's URL. The runs are stored directly, since the API would refuse a crash. */
export async function serveReplays(
  program: Program,
  name: string,
  attempts: Attempt[],
): Promise<string[]> {
  const config = readConfig(() => undefined);
  const store = await openStore(":memory:");
  const site = createSite(config, store, new Log(new Outlet(() => {})));
  const handler = pipeline(site, await program.adapterFor(site));
  const { addr } = Deno.serve({ hostname: config.host, port: 0, onListen() {} }, handler);
  const url = localOrigin(config.host, addr.port);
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
        at: store.now(),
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
