// Who the players are. A player is one or more devices, and a device is a cookie. The database knows
// only a cookie's hash, so neither a backup nor a ticket lets anyone act as a player.

import * as v from "valibot";
import { DERIVED, FACT, keyKind, TRANSIENT, UNCHARGED } from "../store/keys.ts";
import { FlagField, HashField, MomentField, WordsField } from "../store/records.ts";
import { NameField } from "./names.ts";

export const MAX_RESET_NAMES = 20;
export const MAX_DEVICES = 20;

export const Player = v.object({
  id: HashField,
  /** Empty until the player gives one, and until then they are on no public board. */
  name: v.lazy((name) => name === "" ? v.string() : NameField),
  /** When the name was taken. Names from format 1 have no time. */
  namedAt: v.optional(MomentField),
  /** Names that the admin has taken away, the latest last. They cannot be taken again. */
  resetNames: v.optional(v.pipe(v.array(NameField), v.maxLength(MAX_RESET_NAMES))),
  /** A banned player's runs, if any were kept, are on no board and cannot be watched. */
  banned: v.optional(v.boolean()),
  /** The admin has moved all this player's runs to the bots' boards. */
  bot: FlagField,
  /** The players last merged into this one, so that a browser keeps their unsent runs. */
  formerIds: v.optional(v.pipe(v.array(HashField), v.maxLength(MAX_DEVICES))),
  /** The player that this one's runs are being moved to, during a merge. */
  mergingInto: v.optional(HashField),
});
export type Player = v.InferOutput<typeof Player>;

const Device = v.object({
  /** The hash of its cookie. */
  id: HashField,
  /** Such as "Firefox on Android". */
  label: WordsField,
  since: MomentField,
  /** The device has made or used a recovery key that still works. */
  knowsKey: FlagField,
  /** The hash of the card that signed it in, if one did. */
  card: v.optional(HashField),
});
export type Device = v.InferOutput<typeof Device>;

/** The browsers that are one player. A player who has never linked any has no such record. */
export const Devices = v.object({
  list: v.pipe(v.array(Device), v.maxLength(MAX_DEVICES)),
  /** The hashes of the player's recovery keys. A merge can leave several. */
  recovery: v.pipe(v.array(HashField), v.maxLength(MAX_DEVICES)),
  /** The hash of the player's newest link code. */
  link: v.optional(HashField),
});
export type Devices = v.InferOutput<typeof Devices>;

/** What a link code or a recovery key opens. */
export interface DeviceCode {
  playerId: string;
  /** Absent for a recovery key. */
  expiresAt?: number;
  /** The device that used a link code. The code is kept in case that device repeats its request. */
  usedBy?: string;
}

const FIRST_DEVICE = "A player's id is also that of their first device, which lives on.";

export const playerKeys = {
  /** Every commit that changes a player's runs or bests writes this too. See `getUnder`. */
  player: keyKind<Player, [id: string]>("player", 10_000, {
    ...FACT,
    outlastsMerge: "The heir lists it, for runs that are still on their way.",
    outlastsErasure: "A ban stays.",
  }),
  /** Players in the order in which they took their names. */
  named: keyKind<true, [at: number, playerId: string]>("named", UNCHARGED, DERIVED),
  /** Every commit that changes or erases a name writes this, which invalidates cached boards. */
  renamed: keyKind<true>("revision", UNCHARGED, TRANSIENT),
  /** The player that a device is. Without this, it is the player who has the device's own id. */
  device: keyKind<string, [id: string]>("device", 500, {
    ...FACT,
    outlastsMerge: FIRST_DEVICE,
    outlastsErasure: FIRST_DEVICE,
  }),
  devices: keyKind<Devices, [playerId: string]>("devices", UNCHARGED, {
    ...FACT,
    outlastsMerge: FIRST_DEVICE,
  }),
  code: keyKind<DeviceCode, [hash: string]>("pass", UNCHARGED, {
    ...TRANSIENT,
    outlastsMerge: FIRST_DEVICE,
  }),
  /** Written whenever a device changes player, so that open streams check their device again. */
  relinked: keyKind<true>("relinked", UNCHARGED, TRANSIENT),
  /** When a player erased their data, by a hash of their id. A restore leaves out what is older. */
  erased: keyKind<number, [hash: string]>("erased", 200, FACT),
  /** The player that a merged player has become. `merged` is the reverse index. */
  heir: keyKind<string, [playerId: string]>("heir", 500, {
    ...FACT,
    outlastsMerge: "It records the merge.",
  }),
  merged: keyKind<true, [heirId: string, playerId: string]>("merged", UNCHARGED, {
    ...DERIVED,
    outlastsMerge: "It records the merge.",
  }),
};
