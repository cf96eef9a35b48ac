import { checkAllLevels } from "../game/level-check.ts";
import { type Arcade, openArcade } from "../leaderboard/arcade.ts";
import { causeOf } from "../leaderboard/failures.ts";
import { Recent } from "../leaderboard/recent.ts";
import { sweepRooms } from "../rooms/erasure.ts";
import { Feed } from "../rooms/feed.ts";
import { finishHandovers } from "../rooms/handover.ts";
import { Rooms } from "../rooms/rooms.ts";
import { Limiter } from "./limiter.ts";
import { Log } from "./log.ts";
import type { Config } from "./config.ts";

const MAX_REMEMBERED = 20_000;
/** The first requests after a start go before it. */
const FIRST_SWEEP_MS = 20_000;
const SWEEP_MS = 60 * 60 * 1000;

/** What the routes share. One for each process. */
export interface Site {
  config: Config;
  arcade: Arcade;
  rooms: Rooms;
  feed: Feed;
  /** The rooms that have been found from each address, as "ADDRESS CODE". */
  knownCodes: Recent<string, true>;
  /** The player that each device last was, for polls, and for while the database is down. */
  lastPlayers: Recent<string, { playerId: string; at: number }>;
  /** Where others on the network can reach a server that listens on every interface. */
  networkOrigin?: string;
  limiter: Limiter;
  log: Log;
  /** Once a signal has come, new requests are refused. */
  stopping: boolean;
}

export function createSite(config: Config, arcade: Arcade, log = new Log(console.log)): Site {
  const rooms = new Rooms(arcade);
  return {
    config,
    arcade,
    rooms,
    feed: new Feed(rooms),
    knownCodes: new Recent(MAX_REMEMBERED),
    lastPlayers: new Recent(MAX_REMEMBERED),
    log,
    stopping: false,
    limiter: new Limiter(arcade.now),
  };
}

export async function openSite(config: Config): Promise<Site> {
  checkAllLevels();
  const arcade = await openArcade(config.kvPath, {
    maxBytes: config.maxDatabaseBytes,
    onOutage: (cause) => console.error(`Serving the games without a database for now: ${cause}`),
  });
  const site = createSite(config, arcade);
  const sweep = () =>
    sweepRooms(site.rooms).then(() => finishHandovers(site.rooms)).catch((error) =>
      console.error(`Rooms were not swept: ${causeOf(error)}`)
    );
  Deno.unrefTimer(setTimeout(sweep, FIRST_SWEEP_MS));
  Deno.unrefTimer(setInterval(sweep, SWEEP_MS));
  return site;
}
