import { type Arcade, openArcade } from "../../leaderboard/arcade.ts";
import { Limiter } from "./limiter.ts";
import { Log } from "./log.ts";
import type { Settings } from "./settings.ts";

/** What the routes share. One for each process. */
export interface Site {
  settings: Settings;
  arcade: Arcade;
  limiter: Limiter;
  log: Log;
}

export function createSite(settings: Settings, arcade: Arcade, log = new Log(console.log)): Site {
  return { settings, arcade, log, limiter: new Limiter(arcade.now) };
}

export async function openSite(settings: Settings): Promise<Site> {
  return createSite(settings, await openArcade(settings.kvPath));
}
