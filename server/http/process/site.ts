import { Relays } from "../../rooms/live/relays.ts";
import { dirname } from "node:path";
import { checkAllLevels } from "../../../game/level-check.ts";
import { messageOf } from "../../../protocol/problem.ts";
import { Backups } from "../../backup/backups.ts";
import { type Arcade, createArcade } from "../../boards/arcade.ts";
import { Rooms } from "../../rooms/rooms.ts";
import { Feed } from "../../rooms/views/feed.ts";
import { BoundedMap } from "../../store/bounded-map.ts";
import { isFile } from "../../store/connection.ts";
import { failureOf } from "../../store/failures.ts";
import { healthCheck } from "../../store/health.ts";
import type { Store } from "../../store/store.ts";
import { openStore } from "../../upkeep/open.ts";
import { sweep } from "../../upkeep/sweep.ts";
import { Limiter } from "../guards/limiter.ts";
import type { Config } from "./config.ts";
import { type Log, openLog } from "./log.ts";

const MAX_REMEMBERED = 20_000;
/** The first sweep waits this long, so that the first requests after a start go before it. */
const FIRST_SWEEP_MS = 20_000;
const FIRST_BACKUP_MS = 2000;
const BACKUP_BEAT_MS = 30_000;
const SWEEP_MS = 10 * 60 * 1000;

/** What the routes share. One for each process. */
export interface Site {
  config: Config;
  arcade: Arcade;
  rooms: Rooms;
  feed: Feed;
  relays: Relays;
  /** The rooms that have been found from each address, as "ADDRESS CODE". */
  knownCodes: BoundedMap<string, true>;
  /** The player that each device last was, for polls, and for while the database is down. */
  lastPlayers: BoundedMap<string, { playerId: string; at: number }>;
  /** Where others on the network can reach a server that listens on every interface. */
  networkOrigin?: string;
  backups?: Backups;
  checkHealth(): Promise<void>;
  limiter: Limiter;
  log: Log;
  /** Once a signal has come, new requests are refused. */
  stopping: boolean;
}

export function createSite(config: Config, store: Store, log = openLog()): Site {
  const rooms = new Rooms(store);
  return {
    config,
    arcade: createArcade(store),
    rooms,
    feed: new Feed(rooms),
    relays: new Relays(rooms),
    knownCodes: new BoundedMap(MAX_REMEMBERED),
    lastPlayers: new BoundedMap(MAX_REMEMBERED),
    log,
    stopping: false,
    backups: config.backupFolder ? new Backups(store, config.backupFolder, log.warn) : undefined,
    checkHealth: healthCheck(store),
    limiter: new Limiter(store.now),
  };
}

export async function openSite(config: Config): Promise<Site> {
  checkAllLevels();
  const { kvPath, backupFolder } = config;
  if (isFile(kvPath)) refuseIfUnwritable(dirname(kvPath), "--data FOLDER, or KV_PATH");
  if (backupFolder) refuseIfUnwritable(backupFolder, "BACKUP_DIR");
  const store = await openStore(kvPath, {
    maxBytes: config.maxDatabaseBytes,
    onOutage: (cause) => console.error(`Serving the games without a database for now: ${cause}`),
  });
  const site = createSite(config, store);
  repeat(() => sweep(store, site.log.warn), FIRST_SWEEP_MS, SWEEP_MS);
  repeat(() => site.backups?.tend(), FIRST_BACKUP_MS, BACKUP_BEAT_MS);
  return site;
}

function repeat(work: () => void, firstMs: number, everyMs: number): void {
  Deno.unrefTimer(setTimeout(work, firstMs));
  Deno.unrefTimer(setInterval(work, everyMs));
}

function refuseIfUnwritable(folder: string, cure: string): void {
  try {
    Deno.mkdirSync(folder, { recursive: true });
    Deno.removeSync(Deno.makeTempFileSync({ dir: folder }));
  } catch (error) {
    // A full disk does not stop the server from starting.
    if (failureOf(error).code === "database-full") return;
    const cause = messageOf(error).replace(/ \(os error.*/s, "");
    throw new Error(`Cannot write in the folder ${folder}: ${cause}. Choose another with ${cure}.`);
  }
}
