// What a room's pages ask the server, beside the room's own events.

import { levelIdOf } from "../../game/modes.ts";
import type { CupHeat } from "../../protocol/rooms.ts";
import { call } from "../net/call.ts";
import type { Platform } from "../platform.ts";

/**
 * Looks up a heat's game, which a shared level's link does not name. If the link is wrong, adding
 * the heat says so.
 */
export async function gameOfHeat(
  platform: Platform,
  { game, mode }: Pick<CupHeat, "game" | "mode">,
): Promise<string> {
  const id = levelIdOf(mode);
  return id && (await call(platform, "GET /api/levels/{id}", { id })).value?.game || game;
}

/** Whether the host has granted or refused this device's request for a seat. */
export async function isClaimAnswered(platform: Platform, code: string): Promise<boolean> {
  const { refusal } = await call(platform, "GET /api/rooms/{code}/claim", { code });
  return refusal?.code === "not-found";
}
