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
  return createSite(config, await openArcade(config.kvPath));
}
