import { Problem } from "../../protocol/problem.ts";
import type { Actor } from "../store/store.ts";
import { playerAfterJobs } from "./player.ts";
import { playerKeys } from "./records.ts";

/** The device that sent a request. */
export interface Sender {
  deviceId: string;
  /** Charges the device for new bytes, or throws. */
  pay(bytes: number): void;
}

/** A sender, and the player that it was found to be. */
export interface Caller extends Sender {
  playerId: string;
}

/** An actor whose device must still be that player. `evenIfBanned` lets a banned one leave. */
export function asPlayer(
  { deviceId, playerId, pay }: Caller,
  { evenIfBanned = false } = {},
): Actor {
  return {
    pay,
    async authorize(tx) {
      const [linkedTo, player] = await Promise.all([
        tx.get(playerKeys.device(deviceId)),
        playerAfterJobs(tx, playerId),
      ]);
      if ((linkedTo ?? deviceId) !== playerId) {
        throw new Problem("other-player", "This device is another player now. Reload the page.");
      }
      if (player?.banned && !evenIfBanned) {
        const detail = "This player is banned from the boards. Ask whoever runs the site.";
        throw new Problem("banned", detail);
      }
    },
  };
}

export function isOtherPlayer(error: unknown): boolean {
  return error instanceof Problem && error.code === "other-player";
}
