// Format 4 stores a heat's result once it is final, marks the seats of banned players, and lists the
// hidden levels. A heat that is over already gets its result as any other does, before it can change.

import { currentIdOf, findPlayer, PLAYER_ID_PATTERN } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { levelKeys } from "../levels/records.ts";
import { MIRROR_BAN } from "../rooms/members/bans.ts";
import { runKeys } from "../runs/records.ts";
import { markJobs, type Pass, pass, startJob } from "../store/jobs.ts";

export const TO_FORMAT_4: Pass[] = [
  pass(playerKeys.player(), async (tx, players) => {
    for (const { value: { id: playerId, banned } } of players) {
      if (banned) startJob(tx, MIRROR_BAN, { playerId });
    }
    // Each job is marked under its own subject, so that one which fails cannot stop the migration.
    await markJobs(tx);
  }),
  pass(levelKeys.level(), (tx, levels) => {
    for (const { value: { id, hidden } } of levels) if (hidden) tx.set(levelKeys.hidden(id), true);
  }),
  // Format 3 left an erased author's id in the fingerprints of their levels' ghosts.
  pass(runKeys.fingerprint(), async (tx, fingerprints) => {
    for (const { key, value: id } of fingerprints) {
      if (typeof id !== "string" || !PLAYER_ID_PATTERN.test(id)) continue;
      if (!await findPlayer(tx.unchecked, await currentIdOf(tx.unchecked, id))) tx.delete(key);
    }
  }),
];
