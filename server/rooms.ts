// Finds the room that a request names, and holds back anyone who is guessing at codes.

import { roomPages } from "../protocol/paths.ts";
import { readCode } from "../leaderboard/codes.ts";
import { createRoom } from "../rooms/hosting.ts";
import type { Room } from "../rooms/records.ts";
import {
  belongs,
  noSuchRoom,
  refuseOutsider,
  refuseUnlessHost,
  type Snapshot,
} from "../rooms/rooms.ts";
import { chargeBoth, storagePayer } from "./admission.ts";
import type { Context } from "./context.ts";
import { playerOf, welcome } from "./cookie.ts";
import { sharedOrigin } from "./network.ts";
import { addressOf } from "./sender.ts";

export interface Visit {
  snapshot: Snapshot;
  code: string;
  playerId?: string;
}

/**
 * A right code costs a guess too, or a guesser who had run out could still tell it from a wrong one.
 * But it costs that once for each address, so no classmate's guessing can shut a class out.
 */
export async function roomAsked(ctx: Context, typed = ctx.params.code): Promise<Visit> {
  const { rooms, feed, knownCodes } = ctx.state.site;
  const code = readCode(typed);
  const [playerId, snapshot] = await Promise.all([playerOf(ctx), code && rooms.find(code)]);
  const finding = `${addressOf(ctx)} ${code}`;
  if (!knownCodes.has(finding) && !(snapshot && belongs(snapshot, playerId))) {
    chargeBoth(ctx, "Guesses");
  }
  if (!code || !snapshot) throw noSuchRoom();
  knownCodes.set(finding, true);
  if (ctx.req.method !== "GET") feed.stir(code);
  return { snapshot, code, playerId };
}

export async function asInsider(ctx: Context): Promise<Visit> {
  const visit = await roomAsked(ctx);
  refuseOutsider(visit.snapshot, visit.playerId);
  return visit;
}

export async function asHost(ctx: Context): Promise<Required<Visit>> {
  const { playerId = "", ...visit } = await roomAsked(ctx);
  refuseUnlessHost(visit.snapshot, playerId);
  return { ...visit, playerId };
}

export async function makeRoom(ctx: Context, title: string): Promise<Room> {
  const { rooms, knownCodes } = ctx.state.site;
  const room = await createRoom(rooms, await welcome(ctx), title, storagePayer(ctx));
  knownCodes.set(`${addressOf(ctx)} ${room.code}`, true);
  return room;
}

export function hostUrlOf(ctx: Context, { code, hostKey }: Room): string {
  return sharedOrigin(ctx).origin + roomPages.host(code, hostKey);
}
