// Link codes and recovery keys, which make another device the same player. Only hashes are stored.

import { Problem } from "../protocol/problem.ts";
import type { Arcade } from "./arcade.ts";
import { type PayForStorage, PLAYER_BYTES } from "./capacity.ts";
import { newCode, readCode } from "./codes.ts";
import { refuseIfBanned, untilCommitted, withName, writePlayer } from "./commits.ts";
import { devicesIn, type Holder, MAX_DEVICES } from "./devices.ts";
import { digest } from "./digest.ts";
import { finishTask } from "./player-tasks.ts";
import { wasTakenAway } from "./players.ts";
import { type Devices, keys, MAX_RESET_NAMES, type Pass, type Player } from "./records.ts";
import type { Commit, Stored } from "./store.ts";

export const LINK_LIFE_MS = 10 * 60 * 1000;

/** A link code has 42 bits for its ten minutes, and a recovery key 106 for good. */
const LENGTHS = { link: 10, recovery: 25 };
const PASS_BYTES = 500;

/** Answers with the new code in groups of five. The player's earlier one of that kind ends. */
export async function makePass(
  { store, now }: Arcade,
  holder: Holder,
  kind: keyof typeof LENGTHS,
  pay?: PayForStorage,
): Promise<string> {
  const { playerId } = holder;
  const code = newCode(LENGTHS[kind]);
  const hash = await digest(`pass ${code}`);
  await untilCommitted(async () => {
    const [seen, player] = await store.getMany([keys.devices(playerId), keys.player(playerId)]);
    refuseIfBanned(player.value);
    const devices = devicesIn(seen, holder);
    await pay?.(PASS_BYTES + (player.value ? 0 : PLAYER_BYTES));
    return await store.commit((commit) => {
      writePlayer(commit.check(seen), player, player.value ?? { id: playerId, name: "" });
      if (kind === "link") {
        if (devices.link) commit.delete(keys.pass(devices.link));
        const pass = { playerId, expiresAt: now() + LINK_LIFE_MS };
        commit.set(keys.pass(hash), pass, { expireIn: LINK_LIFE_MS });
        commit.set(seen.key, { ...devices, link: hash });
      } else {
        for (const old of devices.recovery) commit.delete(keys.pass(old));
        commit.set(keys.pass(hash), { playerId }).set(seen.key, { ...devices, recovery: [hash] });
      }
    }) || undefined;
  });
  return code.match(/.{5}/g)!.join("-");
}

export async function findPass(
  { store, now }: Arcade,
  typed: string,
): Promise<Stored<Pass> | undefined> {
  const code = readCode(typed, LENGTHS.link) ?? readCode(typed, LENGTHS.recovery);
  const pass = code ? await store.get(keys.pass(await digest(`pass ${code}`))) : undefined;
  return pass?.value && now() < (pass.value.expiresAt ?? Infinity) ? pass : undefined;
}

export function noSuchPass(): Problem {
  const detail = "That code is wrong, has been used or has run out. Check it, or make a new one.";
  return new Problem("not-found", detail);
}

/**
 * Makes a device the player of a pass. With `merge`, its old player's runs and other devices come
 * too, and `merge` adds to the commit that begins that. Without, they stay as they are.
 */
export async function redeemPass(
  arcade: Arcade,
  holder: Holder,
  typed: string,
  merge?: (commit: Commit, heirId: string) => void,
): Promise<void> {
  const { store, now } = arcade;
  const { device, playerId: oldId } = holder;
  await untilCommitted(async () => {
    const pass = await findPass(arcade, typed);
    if (!pass) throw noSuchPass();
    const { playerId: heirId, expiresAt } = pass.value;
    if (heirId === oldId) return true;
    const [old, oldTask, oldSeen, heir, heirsTask, heirsSeen] = await store.getMany([
      keys.player(oldId),
      keys.unfinished(oldId),
      keys.devices(oldId),
      keys.player(heirId),
      keys.unfinished(heirId),
      keys.devices(heirId),
    ]);
    if (oldTask.value || heirsTask.value) {
      return finishTask(store, oldTask.value ? oldId : heirId).then(() => undefined);
    }
    if (!heir.value || !heirsSeen.value) throw noSuchPass();
    const banned = merge && [old.value, heir.value].find((player) => player?.banned);
    if (banned) {
      const who = banned === old.value ? "This device's player" : "That code's player";
      throw new Problem("banned", `${who} is banned, and cannot be merged. Link without merging.`);
    }
    const own = devicesIn(oldSeen, holder);
    const others = own.list.filter(({ id }) => id !== device.id);
    const coming: Devices = merge
      ? { list: [...others, device], recovery: own.recovery }
      : { list: [device], recovery: [] };
    const joined = together(heirsSeen.value, coming);
    const [before, after] = [old.value, heir.value];
    return await store.commit((commit) => {
      commit.check(pass, oldSeen, heirsSeen).set(heirsSeen.key, joined);
      if (expiresAt) commit.delete(pass.key);
      if (own.link) commit.delete(keys.pass(own.link));
      for (const { id } of coming.list) commit.set(keys.device(id), heirId);
      for (const hash of coming.recovery) commit.set(keys.pass(hash), { playerId: heirId });
      if (!merge) {
        return oldSeen.value && commit.set(oldSeen.key, { list: others, recovery: own.recovery });
      }
      merge(commit.delete(oldSeen.key), heirId);
      if (!before) return commit.check(old);
      writePlayer(commit, old, { ...before, mergingInto: heirId });
      writePlayer(commit, heir, inheriting(after, before, now()));
      commit.set(oldTask.key, "merge").set(heirsTask.key, "list");
    }) || undefined;
  });
  await finishTask(store, oldId);
}

function together(heirs: Devices, coming: Devices): Devices {
  const list = [...heirs.list, ...coming.list];
  if (list.length > MAX_DEVICES) {
    throw new Problem(
      "device-limit",
      `A player can have ${MAX_DEVICES} devices. Cut one off first.`,
    );
  }
  return {
    ...heirs,
    list,
    recovery: [...heirs.recovery, ...coming.recovery].slice(0, MAX_DEVICES),
  };
}

/** A merge is no way round the host's decisions: that someone is a bot, or that a name must go. */
function inheriting(heir: Player, old: Player, now: number): Player {
  const resetNames = [...old.resetNames ?? [], ...heir.resetNames ?? []].slice(-MAX_RESET_NAMES);
  const name = [heir.name, old.name].find((name) => name && !wasTakenAway(old, name)) ?? "";
  return {
    ...withName(heir, name, now),
    ...resetNames.length > 0 && { resetNames },
    ...old.bot && { bot: true },
  };
}
