import { checkAllLevels } from "../game/level-check.ts";
import { type Arcade, openArcade } from "../leaderboard/arcade.ts";
import { Limiter } from "./limiter.ts";
import { Log } from "./log.ts";
import type { Config } from "./config.ts";

/** What the routes share. One for each process. */
export interface Site {
  config: Config;
  arcade: Arcade;
  limiter: Limiter;
  log: Log;
  /** Once a signal has come, new requests are refused. */
  stopping: boolean;
}

export function createSite(config: Config, arcade: Arcade, log = new Log(console.log)): Site {
  return { config, arcade, log, stopping: false, limiter: new Limiter(arcade.now) };
}

export async function openSite(config: Config): Promise<Site> {
  checkAllLevels();
  const arcade = await openArcade(config.kvPath, {
    maxBytes: config.maxDatabaseBytes,
    onOutage: (cause) => console.error(`Serving the games without a database for now: ${cause}`),
  });
  return createSite(config, arcade);
}
