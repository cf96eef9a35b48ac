// What becomes of a player's rivalries in a merge, an erasure and a restore.

import { currentIdOf } from "../identity/player.ts";
import { type Pass, pass } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { MAX_DEFEATS, rivalKeys, type Rivalry } from "./records.ts";

/** The two sides of a rivalry: a player's, and then their rival's. */
export type Sides = [own: Rivalry, theirs: Rivalry];

/**
 * Gives two players a rivalry. Where they have one, the later of the two says whether it goes on. A
 * merge `keepsEarlier` defeats too; a restore does not, since they may have been answered.
 */
export async function addRivalry(
  tx: Transaction,
  ids: [playerId: string, rivalId: string],
  sides: Sides,
  { keepsEarlier = true } = {},
): Promise<void> {
  const [playerId, rivalId] = await Promise.all(ids.map((id) => currentIdOf(tx.unchecked, id)));
  if (playerId === rivalId) return;
  const keys = [rivalKeys.side(playerId, rivalId), rivalKeys.side(rivalId, playerId)];
  for (const [i, old] of (await tx.getMany(keys)).entries()) {
    if (!old || !keepsEarlier) {
      if (!old || old.at < sides[i].at) tx.set(keys[i], sides[i]);
      continue;
    }
    const [later, earlier] = old.at >= sides[i].at ? [old, sides[i]] : [sides[i], old];
    tx.set(keys[i], later.endedBy ? later : joined(later, earlier));
  }
}

function joined(later: Rivalry, earlier: Rivalry): Rivalry {
  const rounds = later.defeats.map(({ round }) => round);
  const others = earlier.defeats.filter(({ round }) => !rounds.includes(round));
  return {
    ...later,
    ...earlier.hasRaced && { hasRaced: true },
    defeats: [...later.defeats, ...others].slice(0, MAX_DEFEATS),
  };
}

/** Deletes a player's rivalries, and gives them to an heir if there is one. */
export function leavingRivals(playerId: string, heirId?: string): Pass[] {
  return [
    pass(rivalKeys.side(playerId), async (tx, batch) => {
      for (const side of batch) {
        const otherKey = rivalKeys.side(lastPartOf(side), playerId);
        const theirs = heirId && await tx.get(otherKey);
        tx.delete(side.key);
        tx.delete(otherKey);
        if (heirId && theirs) {
          await addRivalry(tx, [heirId, lastPartOf(side)], [side.value, theirs]);
        }
      }
    }),
  ];
}
