import * as v from "valibot";
import { asPlayer, type Caller, isOtherPlayer } from "../identity/actor.ts";
import { erasureKey, newPlayer, playerSubject, writePlayer } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { type Job, startJob } from "../store/jobs.ts";
import { HashField } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { hasAnything, releaseDevice } from "./devices.ts";
import { HOLDINGS } from "./holdings.ts";

/** Erases a player from boards and rooms, and makes each of their devices a new player. */
export async function erasePlayer(store: Store, caller: Caller): Promise<void> {
  const { playerId, deviceId } = caller;
  try {
    const actor = asPlayer(caller, { evenIfBanned: true });
    await store.transact(actor, async (tx) => {
      // Anyone can make up a cookie, and an erasure of nothing must not be recorded.
      if (await hasAnything(tx, playerId)) startJob(tx, ERASE_PLAYER, { playerId, deviceId });
    });
  } catch (error) {
    // A repeated request finishes the first one's job, after which its device is another player.
    if (!isOtherPlayer(error)) throw error;
    const traces = await store.getMany([playerKeys.devices(playerId), playerKeys.heir(playerId)]);
    if (traces.some(({ value }) => value)) throw error;
  }
}

/** Erases a player. Devices are released last, so a repeated request still comes as this player. */
export const ERASE_PLAYER: Job<{ playerId: string; deviceId: string }> = {
  name: "erase",
  subjectOf: ({ playerId }) => playerSubject(playerId),
  passes: ({ playerId }) => HOLDINGS.flatMap(({ erase }) => erase(playerId)),
  async finish(tx, { playerId, deviceId }) {
    const [player, devices] = await tx
      .getMany([playerKeys.player(playerId), playerKeys.devices(playerId), erasureKey(playerId)]);
    await writePlayer(
      tx,
      playerId,
      player?.banned ? { ...newPlayer(playerId), banned: true } : null,
    );
    for (const { forget } of HOLDINGS) forget?.(tx, playerId);
    tx.set(erasureKey(playerId), tx.now);
    if (!devices) return;
    const { list, recovery, link } = devices;
    tx.delete(playerKeys.devices(playerId));
    for (const hash of link ? [...recovery, link] : recovery) tx.delete(playerKeys.code(hash));
    // The first device needs no record if it is the one that asked, which loses its cookie. A ban
    // stays with it.
    const keepsOwnId = playerId === deviceId || player?.banned;
    for (const { id } of list) if (id !== playerId || !keepsOwnId) releaseDevice(tx, id);
  },
  exported: v.object({ playerId: HashField, deviceId: HashField }),
};
