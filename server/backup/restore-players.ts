import { addRuns } from "../boards/bests.ts";
import { changePlayer } from "../boards/listing.ts";
import { boardKeys, type Run } from "../boards/records.ts";
import {
  currentIdOf,
  erasureKey,
  findPlayer,
  hasErasedSince,
  newPlayer,
  playerAfterJobs,
  withName,
  writePlayer,
} from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { courseOfRun } from "../runs/courses.ts";
import { recordFingerprints } from "../runs/fingerprints.ts";
import { readSecrets } from "../runs/keyring.ts";
import { runKeys } from "../runs/records.ts";
import { groundOf } from "../runs/tickets.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { LineOf } from "./lines.ts";
import type { Restored } from "./progress.ts";

/** Adds the players and runs that the database lacks, and leaves what it has. */
export class PlayerRestorer {
  /** Players who are not banned in the backup, and have been banned here since. */
  private bannedSince = new Set<string>();

  constructor(private store: Store, private result: Restored) {}

  async addPlayer({ type: _, ...backedUp }: LineOf<"player">): Promise<void> {
    const { id, name, namedAt = 0, banned } = backedUp;
    if (await hasErasedSince(this.store, id, namedAt)) return void this.result.erased++;
    const known = await this.store.transact(AS_SERVER, async (tx) => {
      const [known, heirId] = await Promise.all([
        playerAfterJobs(tx, id),
        tx.get(playerKeys.heir(id)),
      ]);
      if (heirId && !known) return undefined;
      await changePlayer(tx, known ? withName(known, known.name || name, namedAt) : backedUp);
      return known;
    });
    if (known === null) this.result.count("player");
    // An old ban may have been lifted since, so it is not applied again.
    if (banned && known && !known.banned) {
      const reason = "the backup's ban was left out, as they are not banned here.";
      this.result.refused.push(`player ${id}: ${reason}`);
    }
    if (known?.banned && !banned) this.bannedSince.add(id);
  }

  /** Restores one player's runs, to that player's heir if there has been a merge since. */
  async addRuns(lines: LineOf<"run">[]): Promise<void> {
    const [{ playerId: id }] = lines;
    const playerId = await findPlayer(this.store, id) ? id : await currentIdOf(this.store, id);
    const [{ value: erasedAt }, secrets] = await Promise
      .all([this.store.get(erasureKey(id)), readSecrets(this.store)]);
    const runs = lines.filter(({ at }) => at > (erasedAt ?? -1))
      .map(({ type: _, ...run }) => onItsGround({ ...run, playerId }, secrets));
    this.result.erased += lines.length - runs.length;
    const isBanned = playerId === id
      ? this.bannedSince.has(id)
      : (await findPlayer(this.store, playerId))?.banned;
    const batches = await this.store.transactInBatches(AS_SERVER, runs, async (tx, batch) => {
      const [known, stored] = await Promise.all([
        playerAfterJobs(tx, playerId),
        tx.getUnder(playerKeys.player(playerId), batch.map(({ id }) => boardKeys.run(id))),
      ]);
      const lacking = batch.filter((_, i) => !stored[i]);
      if (isBanned || lacking.length === 0) return lacking;
      const player = known ?? newPlayer(playerId);
      await writePlayer(tx, playerId, player);
      await Promise.all([addRuns(tx, player, lacking), recordFingerprints(tx, lacking)]);
      for (const { id } of lacking) tx.delete(runKeys.removed(id));
      return lacking;
    });
    const lacking = batches.flat();
    this.result.present += runs.length - lacking.length;
    for (const { id } of lacking) {
      if (isBanned) this.result.refused.push(`run ${id}: its player is banned here.`);
      else this.result.count("run");
    }
  }
}

/** A daily's ground is numbered by this database's secrets, and not by the backup's. */
function onItsGround({ ground: _, ...run }: Run, secrets: string[]): Run {
  const ground = run.date && groundOf(secrets, courseOfRun(run).game, run.date, run.seed);
  return ground ? { ...run, ground } : run;
}
