// Linking, listing and cutting off devices, for the pages and the API alike.

import { pages } from "../../../protocol/paths.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { DeviceList, LinkCode } from "../../../protocol/responses.ts";
import { boardKeys } from "../../boards/records.ts";
import { isKeptCard } from "../../identity/kept-cards.ts";
import { findPlayer } from "../../identity/player.ts";
import { type Player, playerKeys } from "../../identity/records.ts";
import { levelIdsBy } from "../../levels/catalogue.ts";
import { cutOff, type DeviceCaller, devicesOr, handleOf } from "../../players/devices.ts";
import {
  findDeviceCode,
  LINK_LIFE_MS,
  makeDeviceCode,
  noSuchCode,
  redeemDeviceCode,
} from "../../players/links.ts";
import { roomsOf } from "../../rooms/of-player.ts";
import { seatOf } from "../../rooms/rooms.ts";
import { digest } from "../../store/digest.ts";
import { workKeys } from "../../work/records.ts";
import type { Context } from "../context.ts";
import { callerOf, chargeBoth } from "../guards/admission.ts";
import { relink, setCookie, tokenOf, welcome } from "../guards/cookie.ts";
import { needCookie } from "../messages/forms.ts";
import { sharedOrigin } from "../messages/network.ts";
import { dismissAdmin } from "./admin.ts";

/** The order matters: most user agents also name the browsers after them in this list. */
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac OS/,
  Linux: /Linux/,
};

function labelOf({ req }: Context): string {
  const agent = req.headers.get("user-agent") ?? "";
  const [browser = "A browser", system] = [BROWSERS, SYSTEMS]
    .map((kinds) => Object.entries(kinds).find(([, sign]) => sign.test(agent))?.[0]);
  return system ? `${browser} on ${system}` : browser;
}

export async function deviceCallerOf(ctx: Context): Promise<DeviceCaller> {
  return { ...await callerOf(ctx), label: labelOf(ctx) };
}

export async function listDevices(ctx: Context): Promise<DeviceList> {
  if (!tokenOf(ctx) && !ctx.state.identity) return { devices: [], hasRecoveryKey: false };
  return (await readDevices(ctx)).devices;
}

/**
 * Returns the devices, and a `stamp` for forms that make or use a secret. The stamp's first half
 * changes with the cookie, so nobody who goes Back after a sign-out can send such a form again. Its
 * second half changes with the recovery key, so a reload cannot cancel a key.
 */
export async function readDevices(ctx: Context): Promise<{ devices: DeviceList; stamp: string }> {
  const caller = await deviceCallerOf(ctx);
  const seen = await ctx.state.site.arcade.store.get(playerKeys.devices(caller.playerId));
  const { list, recovery } = devicesOr(seen.value, caller, 0);
  const devices = list.map((device) => ({
    device: handleOf(device.id),
    label: device.label,
    since: seen.value && new Date(device.since).toISOString(),
    current: device.id === caller.deviceId,
    knowsKey: recovery.length > 0 ? device.knowsKey : undefined,
  }));
  return {
    devices: { devices, hasRecoveryKey: recovery.length > 0 },
    stamp: `${digest(`form ${caller.deviceId}`)}_${digest(`form ${recovery}`)}`,
  };
}

export async function makeLinkCode(ctx: Context): Promise<LinkCode> {
  needCookie(ctx, "a link");
  const { arcade } = ctx.state.site;
  const expiresAt = new Date(arcade.now() + LINK_LIFE_MS).toISOString();
  const code = await makeDeviceCode(arcade.store, await deviceCallerOf(ctx), "link");
  return { code, url: sharedOrigin(ctx).origin + pages.linkWith(code), expiresAt };
}

export async function makeRecoveryKey(ctx: Context): Promise<string> {
  needCookie(ctx, "a recovery key");
  return await makeDeviceCode(ctx.state.site.arcade.store, await deviceCallerOf(ctx), "recovery");
}

/** Cuts a device off. Returns whether it was the asking device, which is then signed out. */
export async function cutOffDevice(
  ctx: Context,
  handle: string,
  keepKey = false,
): Promise<boolean> {
  needCookie(ctx, "signing out");
  const caller = await deviceCallerOf(ctx);
  await cutOff(ctx.state.site.arcade.store, caller, handle, keepKey);
  const isOwn = handle === handleOf(caller.deviceId);
  if (isOwn) await forget(ctx);
  return isOwn;
}

/** Ends this browser's player cookie and admin session, so that its next user has neither. */
export async function forget(ctx: Context): Promise<void> {
  setCookie(ctx, "player", "", 0);
  await dismissAdmin(ctx);
}

/** What one player has. */
export interface Belongings {
  player: Player | null;
  runs: number;
  rooms: number;
  /** Their name in the room that changed last, which may be the only name that they have. */
  seatName?: string;
  levels: number;
  hasWork: boolean;
  /** The titles of the rooms whose hosts hold a card of theirs. */
  cardRooms: string[];
}

export interface Linking {
  /** Absent if this device is that player already. */
  own?: Belongings;
  theirs: Belongings;
  /** Whether this device has anything that would have to be merged or left behind. */
  mustChoose: boolean;
}

/** What using a code would do. Codes are too long to guess, so only wrong ones are rate-limited. */
export async function previewLink(ctx: Context, code: string): Promise<Linking> {
  const { arcade: { store }, rooms } = ctx.state.site;
  const caller = await callerOf(ctx);
  const found = await findDeviceCode(store, caller, code);
  if (!found) {
    chargeBoth(ctx, "Guesses");
    throw noSuchCode();
  }
  const belongingsOf = async (id: string) => {
    const own = await roomsOf(rooms, id);
    const { value: devices } = await store.get(playerKeys.devices(id));
    return {
      player: await findPlayer(store, id),
      runs: (await store.lastParts(boardKeys.played(id))).length,
      rooms: own.length,
      seatName: own.map((each) => seatOf(each, id)?.value.name).find(Boolean),
      levels: (await levelIdsBy(store, id)).length,
      hasWork: !!(await store.get(workKeys.head(id))).value,
      cardRooms: [
        ...own.filter((each) => seatOf(each, id)?.value.card).map(({ room }) => room.title),
        ...devices?.recovery.some(isKeptCard) ? ["an earlier room"] : [],
      ],
    };
  };
  const theirs = await belongingsOf(found.value.playerId);
  const own = caller.playerId === found.value.playerId
    ? undefined
    : await belongingsOf(caller.playerId);
  return {
    own,
    theirs,
    mustChoose: !!own && (own.hasWork || own.runs + own.rooms + own.levels > 0),
  };
}

export async function linkDevice(ctx: Context, code: string, merge?: boolean): Promise<void> {
  const { mustChoose } = await previewLink(ctx, code);
  if (mustChoose && merge === undefined) {
    const detail =
      'This device has runs, rooms, levels or work of its own. Say whether to "merge" them.';
    throw new Problem("must-choose", detail);
  }
  await linkPreviewed(ctx, code, merge);
}

/** Links this device, once the caller has run `previewLink` and has any choice that it needs. */
export async function linkPreviewed(ctx: Context, code: string, merge?: boolean): Promise<void> {
  await redeemDeviceCode(ctx.state.site.arcade.store, await deviceCallerOf(ctx), code, merge);
  relink(ctx);
  await welcome(ctx);
}

export async function isResent(ctx: Context, form: URLSearchParams): Promise<boolean> {
  if (!form.has("stamp")) return false;
  const [sent, own] = [form.get("stamp")!, (await readDevices(ctx)).stamp];
  return form.get("make") === "recovery" ? sent !== own : sent.split("_")[0] !== own.split("_")[0];
}

/** Whether this device is the player of a code, as it is after a first press has gone through. */
export async function isLinkedBy(ctx: Context, code: string): Promise<boolean> {
  relink(ctx);
  const caller = await callerOf(ctx);
  const found = await findDeviceCode(ctx.state.site.arcade.store, caller, code);
  return found?.value.playerId === caller.playerId;
}
