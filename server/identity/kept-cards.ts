// A pupil's card outlives their seat as their recovery key, since it is their only way to their work.

import { digest } from "../store/digest.ts";
import type { Transaction } from "../store/transaction.ts";
import { playerKeys } from "./records.ts";

/** A host has seen such a key, so its hash is marked, and a merge gives it to no other player. */
const MARK = "ca2dca2d";

export function keptCardHash(card: string): string {
  return MARK + digest(`kept card ${card}`).slice(MARK.length);
}

export function isKeptCard(hash: string): boolean {
  return hash.startsWith(MARK);
}

/** Does nothing for a player who has never signed in, or who has a key of their own. */
export async function keepCard(tx: Transaction, playerId: string, card: string): Promise<void> {
  const devices = await tx.get(playerKeys.devices(playerId));
  if (!devices || devices.recovery.length > 0) return;
  tx.set(playerKeys.code(keptCardHash(card)), { playerId });
  tx.set(playerKeys.devices(playerId), { ...devices, recovery: [keptCardHash(card)] });
}

/** Ends a merged player's kept card, and returns those of their keys that go to the heir. */
export function keysForHeir(tx: Transaction, recovery: string[]): string[] {
  for (const hash of recovery.filter(isKeptCard)) tx.delete(playerKeys.code(hash));
  return recovery.filter((hash) => !isKeptCard(hash));
}
