// Format 2 keeps each player's streaks and latest runs, which format 1 worked out from all their
// runs, and counts how much is stored.

import { withDates } from "../boards/days.ts";
import { boardKeys, latestOf } from "../boards/records.ts";
import { playerKeys } from "../identity/records.ts";
import { type Pass, pass } from "../store/jobs.ts";
import type { Key } from "../store/keys.ts";
import { storeKeys } from "../store/records.ts";

export const TO_FORMAT_2: Pass[] = [
  pass(boardKeys.played(), async (tx, batch) => {
    const dailies = batch.map(({ value }) => value).filter((run) => run.date);
    const groups = [...Map.groupBy(dailies, (run) => `${run.playerId} ${run.game}`).values()];
    const keys = groups.map(([run]) => boardKeys.days(run.playerId, run.game));
    for (const [i, { key, value }] of (await tx.unchecked.getMany(keys)).entries()) {
      tx.set(key, withDates(value, groups[i].map((run) => run.date!)));
    }
  }),
  pass(boardKeys.played(), async (tx, batch) => {
    const groups = [...Map.groupBy(batch.map(({ value }) => value), (run) => run.playerId)];
    const keys = groups.map(([playerId]) => boardKeys.recent(playerId));
    for (const [i, { key, value }] of (await tx.unchecked.getMany(keys)).entries()) {
      tx.set(key, latestOf([...groups[i][1], ...value ?? []]));
    }
  }),
  weighing(playerKeys.player()),
  weighing(boardKeys.run()),
];

/** Adds records that an earlier format did not count to the count of what is stored. */
export function weighing<Value>(prefix: Key<Value>): Pass {
  return pass(prefix, (tx, batch) => {
    for (const { value } of batch) tx.add(storeKeys.bytes(), prefix.weigh!(value));
  });
}
