// One person after another at the same browser: signing in by a card, "Not you?", and going back.

import type { Owner } from "../../../client/work/connect.ts";
import { pages } from "../../../protocol/paths.ts";
import type { Card } from "../../../protocol/rooms.ts";
import { deviceIdOf, findPlayer, playerOfDevice } from "../../identity/player.ts";
import { playerKeys } from "../../identity/records.ts";
import { findCard, type FoundCard, noSuchCard, signInByCard } from "../../players/cards.ts";
import { cutOff, handleOf } from "../../players/devices.ts";
import { landingOf } from "../../rooms/class/own-tasks.ts";
import { roomsOf } from "../../rooms/of-player.ts";
import type { Member } from "../../rooms/records.ts";
import { seatOf } from "../../rooms/rooms.ts";
import { newToken } from "../../store/digest.ts";
import type { Context } from "../context.ts";
import { chargeBoth, senderOf } from "../guards/admission.ts";
import {
  isBrief,
  newBriefToken,
  setAside,
  switchToken,
  tokenOf,
  tokensSetAside,
  welcome,
} from "../guards/cookie.ts";
import { seeOther } from "../messages/body.ts";
import { sharedOrigin } from "../messages/network.ts";
import { dismissAdmin } from "./admin.ts";
import { deviceCallerOf } from "./devices.ts";

/** Someone who was at this browser before, and can be gone back to. */
export interface Earlier {
  handle: string;
  name?: string;
}

async function describe(ctx: Context, playerId: string): Promise<Owner & { hasAnything: boolean }> {
  const { rooms, arcade: { store } } = ctx.state.site;
  const [player, { value: devices }, snapshots] = await Promise.all([
    findPlayer(store, playerId),
    store.get(playerKeys.devices(playerId)),
    roomsOf(rooms, playerId),
  ]);
  const seats = snapshots.flatMap((snapshot) => seatOf(snapshot, playerId)?.value ?? []);
  const carded = seats.find(({ card }) => card);
  return {
    playerId,
    name: (carded ?? seats.at(0))?.name || player?.name || undefined,
    canReturn: !!carded || !!devices?.recovery.length,
    hasAnything: !!player || snapshots.length > 0,
  };
}

/** Whom a page's work or seat belongs to. */
export async function ownerOf(ctx: Context): Promise<Owner> {
  const { hasAnything: _, ...owner } = await describe(ctx, await welcome(ctx));
  return owner;
}

/**
 * Ends this browser's being its player. One who has no card and no key would be lost, so their cookie is
 * set aside, and the sign-in page offers the way back. `token` is the browser's next.
 */
async function replaceToken(ctx: Context, token: string): Promise<void> {
  const old = tokenOf(ctx);
  const others = tokensSetAside(ctx).filter((each) => each !== token);
  const caller = old && await deviceCallerOf(ctx);
  const last = caller && await describe(ctx, caller.playerId);
  const isSetAside = last && last.hasAnything && !last.canReturn && !isBrief(old);
  if (last && last.hasAnything && !isSetAside) {
    await cutOff(ctx.state.site.arcade.store, caller, handleOf(caller.deviceId));
  }
  await switchToken(ctx, token);
  if (isSetAside || others.length < tokensSetAside(ctx).length) {
    setAside(ctx, isSetAside ? [...others, old] : others);
  }
  await dismissAdmin(ctx);
}

/** `playerId` is whom the page was drawn for, so that a second press does not hand on the next person. */
export async function handOn(ctx: Context, playerId: string): Promise<void> {
  if (playerId === await welcome(ctx)) await replaceToken(ctx, newToken());
}

export function earlierPlayers(ctx: Context): Promise<Earlier[]> {
  const { store } = ctx.state.site.arcade;
  return Promise.all(
    tokensSetAside(ctx).toReversed().map(deviceIdOf).map(async (deviceId) => (
      {
        handle: handleOf(deviceId),
        name: (await describe(ctx, await playerOfDevice(store, deviceId))).name,
      }
    )),
  );
}

export async function goBack(ctx: Context, handle: string): Promise<void> {
  const token = tokensSetAside(ctx).find((each) => handleOf(deviceIdOf(each)) === handle);
  if (token) await replaceToken(ctx, token);
}

/** A card is too long to guess, so only a wrong one is charged for, and a right one always works. */
export async function cardAsked(ctx: Context, typed: string): Promise<FoundCard> {
  const found = await findCard(ctx.state.site.rooms, typed);
  if (found) return found;
  chargeBoth(ctx, "Guesses");
  throw noSuchCard();
}

/** Unless the device `isOwn`, the sign-in ends when the browser closes. */
export async function signIn(ctx: Context, found: FoundCard, isOwn = false): Promise<void> {
  const old = tokenOf(ctx);
  const { playerId, label } = await deviceCallerOf(ctx);
  if (old && playerId === found.playerId && !(isOwn && isBrief(old))) return;
  const token = isOwn ? newToken() : newBriefToken();
  await signInByCard(
    ctx.state.site.rooms,
    { ...senderOf(ctx), deviceId: deviceIdOf(token), label },
    found,
  );
  await replaceToken(ctx, token);
}

/** Answers a form that has a card, by sending its member on to their task, their room or the lab. */
export async function signInAndLand(
  ctx: Context,
  found: FoundCard,
  isOwn: boolean,
): Promise<Response> {
  await signIn(ctx, found, isOwn);
  const { playerId, seated } = found;
  return seeOther(
    seated ? await landingOf(ctx.state.site.rooms, seated.room.code, playerId) : pages.labs,
  );
}

export function cardOf(ctx: Context, { id: member, name, card }: Member): Card {
  const code = card!.match(/.{4}/g)!.join("-");
  return { member, name, code, url: sharedOrigin(ctx).origin + pages.linkWith(code) };
}

export function cardsOf(ctx: Context, members: Member[]): Card[] {
  return members.filter(({ card }) => card).map((member) => cardOf(ctx, member));
}
