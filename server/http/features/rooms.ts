// Finds the room that a request names, and rate-limits anyone who is guessing at codes.

import { roomPages } from "../../../protocol/paths.ts";
import { createRoom, type RoomOptions } from "../../rooms/hosting.ts";
import { type Room, roomSubject } from "../../rooms/records.ts";
import { belongs, noSuchRoom, refuseOutsider, refuseUnlessHost } from "../../rooms/rooms.ts";
import type { Snapshot } from "../../rooms/snapshot.ts";
import type { Viewer } from "../../rooms/views/view.ts";
import { readCode } from "../../store/codes.ts";
import type { Context } from "../context.ts";
import { callerOf, chargeAddress, chargeBoth } from "../guards/admission.ts";
import { playerOf } from "../guards/cookie.ts";
import { addressOf } from "../guards/sender.ts";
import { sharedOrigin } from "../messages/network.ts";

export interface Visit extends Viewer {
  snapshot: Snapshot;
  code: string;
}

/**
 * A right code costs a guess too, or a guesser who had run out could still tell it from a wrong one.
 * But it costs that once for each address, so no classmate's guessing can shut a class out.
 */
export async function roomAsked(ctx: Context, typed = ctx.params.code): Promise<Visit> {
  const { rooms, feed, knownCodes } = ctx.state.site;
  const code = readCode(typed);
  // A half-erased room or member cannot be found, so a repeated DELETE finishes that job first.
  if (code && ctx.req.method === "DELETE") await rooms.store.finishJobs(roomSubject(code));
  const [playerId, snapshot] = await Promise.all([playerOf(ctx), code && rooms.find(code)]);
  const finding = `${addressOf(ctx)} ${code}`;
  if (!knownCodes.has(finding) && !(snapshot && belongs(snapshot, playerId))) {
    chargeBoth(ctx, "Guesses");
  }
  if (!code || !snapshot) throw noSuchRoom();
  knownCodes.set(finding, true);
  ctx.state.room = code;
  if (ctx.req.method !== "GET") feed.stir(code);
  return { snapshot, code, playerId, origin: sharedOrigin(ctx).origin };
}

export async function insiderVisit(ctx: Context): Promise<Visit> {
  const visit = await roomAsked(ctx);
  refuseOutsider(visit.snapshot, visit.playerId);
  return visit;
}

/** Refuses anyone but a host. A transaction checks that again for itself. */
export async function hostVisit(ctx: Context): Promise<Visit> {
  const visit = await roomAsked(ctx);
  refuseUnlessHost(visit.snapshot, visit.playerId);
  return visit;
}

export async function makeRoom(ctx: Context, title: string, options?: RoomOptions): Promise<Room> {
  const { rooms, knownCodes } = ctx.state.site;
  const room = await createRoom(rooms.store, await callerOf(ctx), title, options);
  knownCodes.set(`${addressOf(ctx)} ${room.code}`, true);
  return room;
}

export function hostUrlOf(ctx: Context, { code, hostKey }: Room): string {
  return sharedOrigin(ctx).origin + roomPages.host(code, hostKey);
}

/** Reading every pupil's progress costs as much as that many reads. */
export function payForClass(ctx: Context, { seats }: Snapshot): void {
  chargeAddress(ctx, "addressReads", seats.length);
}
