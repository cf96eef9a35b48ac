// What a room's pages ask the server, beside the room's own events.

import { levelIdOf } from "../../game/modes.ts";
import type { CupHeat } from "../../protocol/rooms.ts";
import type { Device } from "../device.ts";
import { call } from "../net/call.ts";

/** A level's link does not name its game. If the link is wrong, adding the heat says so. */
export async function gameOfHeat(device: Device, { game, mode }: CupHeat): Promise<string> {
  const id = levelIdOf(mode);
  return id && (await call(device, "GET /api/levels/{id}", { id })).value?.game || game;
}

/** Whether the host has granted or refused this device's request for a seat. */
export async function isClaimAnswered(device: Device, code: string): Promise<boolean> {
  const { refusal } = await call(device, "GET /api/rooms/{code}/claim", { code });
  return refusal?.code === "not-found";
}
