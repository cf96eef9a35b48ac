// What /me shows, and what its forms do.

import type { OwnLevelsProps } from "../../components/levels/OwnLevels.tsx";
import type { GameRecord, Played } from "../../components/player/BestsCard.tsx";
import type { NewSecret } from "../../components/player/DeviceForms.tsx";
import type { DataFormProps, RefusedName } from "../../components/player/ProfileForms.tsx";
import { GAMES } from "../../game/registry.ts";
import { dateOf } from "../../protocol/calendar.ts";
import { type Done, pages } from "../../protocol/paths.ts";
import type { DeviceList, RivalList } from "../../protocol/responses.ts";
import { readStreak } from "../boards/progress.ts";
import { readDailies, readRankedBests, readRecentRuns } from "../boards/record-book.ts";
import type { Context, PageData } from "../http/context.ts";
import {
  cutOffDevice,
  forget,
  isResent,
  makeLinkCode,
  makeRecoveryKey,
  readDevices,
} from "../http/features/devices.ts";
import { ownerOf } from "../http/features/sign-in.ts";
import { callerOf } from "../http/guards/admission.ts";
import { welcome } from "../http/guards/cookie.ts";
import { readForm, seeOther } from "../http/messages/body.ts";
import { needCookie, orRefused, PRIVATE } from "../http/messages/forms.ts";
import { sharedOrigin } from "../http/messages/network.ts";
import { qrOf } from "../http/messages/qr.ts";
import { findPlayer, hasErasedSince } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import { erasePlayer } from "../players/erasing.ts";
import { renamePlayer } from "../players/renaming.ts";
import { endRivalry, listRivals } from "../rivals/rivals.ts";
import { roomsOf } from "../rooms/of-player.ts";
import { seatOf } from "../rooms/rooms.ts";
import { workKeys } from "../work/records.ts";
import { ownLevels } from "./own-levels.ts";

export interface Profile {
  player: Player | null;
  records: GameRecord[];
  recent: Played[];
  made: OwnLevelsProps;
  rivals: RivalList["rivals"];
  playerId: string;
  /** What has just been done. */
  done?: string;
  isError: boolean;
  refused?: RefusedName;
  devices: DeviceList;
  stamp: string;
  hasRooms: boolean;
  hasWork: boolean;
  hasCard: boolean;
  soleRooms: DataFormProps["soleRooms"];
  fresh?: NewSecret;
}

const KEY_IS_UNSEEN = "Only your newest recovery key works, and it is shown only once. " +
  "If you have not saved it, replace it.";
const KEY_OUTLASTS = "That device is cut off. Your recovery key still lets in whoever has it: " +
  "if that device may have seen it, replace it.";
const NO_KEY_IS_LEFT = "Only the devices listed below are you now. You have no recovery key: " +
  "make one below, in case this browser loses its cookie.";
const NOT_ERASED = "Nothing was erased: this device had been signed out or cut off, and is a new " +
  "player. Erase your data from a device that is still you, or use your recovery key here first.";

export async function showProfile(
  ctx: Context,
  extra: Pick<Profile, "refused" | "fresh"> = {},
): Promise<PageData<Profile>> {
  const { arcade } = ctx.state.site;
  const playerId = await welcome(ctx);
  const today = dateOf(arcade.now());
  const [player, recent, { devices, stamp }, rooms, made, rivals, ...records] = await Promise.all([
    findPlayer(arcade.store, playerId),
    readRecentRuns(arcade, playerId),
    readDevices(ctx),
    roomsOf(ctx.state.site.rooms, playerId),
    ownLevels(ctx, playerId),
    listRivals(arcade.store, playerId),
    ...GAMES.map(async (game) => {
      const [bests, dailies, streak] = await Promise.all([
        readRankedBests(arcade, playerId, game),
        readDailies(arcade, playerId, game),
        readStreak(arcade, playerId, game),
      ]);
      return { game, bests, dailies, streak, today };
    }),
  ]);
  // Anyone can type `?done=`, so each message is shown only if the database agrees with it.
  const truths: Record<Done, string | undefined | false | null> = {
    "renamed": player?.name && "Your name is changed.",
    "erased": !player && "Your data is erased.",
    "not-erased": NOT_ERASED,
    "signed-out": !player && "You are signed out. Whoever plays here next starts clean.",
    "linked": devices.devices[0].since && "This device is linked.",
    "key-kept": devices.hasRecoveryKey && KEY_IS_UNSEEN,
    "cut-off": devices.devices[0].since && (devices.hasRecoveryKey ? KEY_OUTLASTS : NO_KEY_IS_LEFT),
  };
  const asked = Object.entries(truths).find(([name]) => name === ctx.url.searchParams.get("done"));
  const done = asked?.[1] || undefined;
  const isAnother = done && ["erased", "signed-out", "linked"].includes(asked![0]);
  ctx.state.head = {
    title: "You",
    owner: player || rooms.length > 0 ? await ownerOf(ctx) : undefined,
    pinnedPath: pages.me(),
    hasNews: !!done,
    startsAfresh: !!isAnother,
    followsErasure: !!done && asked![0] === "erased",
  };
  const data = {
    rivals,
    player,
    records,
    recent,
    made,
    playerId,
    done,
    isError: done === NOT_ERASED,
    devices,
    stamp,
    hasRooms: rooms.length > 0,
    hasWork: !!(await arcade.store.get(workKeys.head(playerId))).value,
    hasCard: rooms.some((snapshot) => seatOf(snapshot, playerId)?.value.card),
    soleRooms: rooms.filter(({ room }) => room.hosts.every((host) => host === playerId))
      .map(({ room: { code, title }, seats }) => ({ code, title, members: seats.length })),
    ...extra,
  };
  return { data, headers: PRIVATE };
}

export async function changeProfile(ctx: Context): Promise<Response | PageData<Profile>> {
  const { store } = ctx.state.site.arcade;
  const form = await readForm(ctx.req);
  if (form.has("erase")) {
    // The page may have been drawn for a player whom this device no longer is.
    const caller = await callerOf(ctx);
    const meant = form.get("player")?.slice(0, 32) ?? caller.playerId;
    if (meant === caller.playerId) await erasePlayer(store, caller);
    // A device that is still its original player counts as erased, even if nothing was stored.
    const isErased = meant === caller.deviceId && meant === caller.playerId ||
      await hasErasedSince(store, meant);
    if (!isErased) return seeOther(pages.me({ done: "not-erased" }));
    // On a second press the device is a new player. Another real player must never be signed out.
    if (!await findPlayer(store, caller.playerId) || meant === caller.playerId) await forget(ctx);
    return seeOther(pages.me({ done: "erased" }));
  }
  if (form.has("end-rivalry")) {
    await endRivalry(store, await callerOf(ctx), form.get("end-rivalry")!);
    return seeOther(pages.me());
  }
  if (form.has("cut-off")) {
    const isOwn = await cutOffDevice(ctx, form.get("cut-off")!, form.has("keep-key")).catch(
      (error) => {
        // "not-found" means that an earlier press has cut the device off.
        if (error.code !== "not-found") throw error;
      },
    );
    return seeOther(pages.me({ done: isOwn ? "signed-out" : "cut-off" }));
  }
  if (await isResent(ctx, form)) return seeOther(pages.me({ done: "key-kept" }));
  if (form.has("make")) {
    return await showProfile(ctx, { fresh: await newSecret(ctx, form.get("make")) });
  }
  const name = form.get("name") ?? "";
  return await orRefused(async () => {
    needCookie(ctx, "a name");
    await renamePlayer(store, await callerOf(ctx), name);
    return seeOther(pages.me({ done: "renamed" }));
  }, (detail) => showProfile(ctx, { refused: { name, detail } }));
}

async function newSecret(ctx: Context, kind: string | null): Promise<NewSecret> {
  if (kind === "recovery") return { key: await makeRecoveryKey(ctx) };
  const { code, url } = await makeLinkCode(ctx);
  const { origin, obstacle } = sharedOrigin(ctx);
  return { code, qr: qrOf(url), address: new URL(origin).host + pages.link(), isLocal: !!obstacle };
}
