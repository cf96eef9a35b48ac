// What the admin can do, from the page or by a command. Each is logged, and returns what it did.

import { isDeepStrictEqual } from "node:util";
import { readLevelId } from "../../game/modes.ts";
import { Problem } from "../../protocol/problem.ts";
import { changePlayer } from "../boards/listing.ts";
import { removeRun, setHidden } from "../boards/moderation.ts";
import { boardKeys, type Run } from "../boards/records.ts";
import { playerAfterJobs, standInName, writePlayer } from "../identity/player.ts";
import { MAX_RESET_NAMES, type Player } from "../identity/records.ts";
import { holdLevel } from "../levels/catalogue.ts";
import { type SharedLevel, writeLevel } from "../levels/records.ts";
import { HOLDINGS } from "../players/holdings.ts";
import { dropRoom } from "../rooms/erasure.ts";
import { roomKeys, roomSubject } from "../rooms/records.ts";
import { noSuchRoom } from "../rooms/rooms.ts";
import { RUN_ID_PATTERN, runKeys } from "../runs/records.ts";
import { readCode } from "../store/codes.ts";
import { waitForJobs } from "../store/jobs.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Admin } from "./access.ts";
import { describe, onePlayer } from "./lookups.ts";
import { adminKeys, log } from "./records.ts";

/** Looks up what the admin typed, and returns the change to make. `make` returns what it did. */
type Action = (store: Store, typed: string) => Promise<Change> | Change;

interface Change {
  subject: string;
  make(tx: Transaction): Promise<string>;
}

/** Makes an action on a run. Any such action closes the run's reports. */
function onRun(
  act: (tx: Transaction, run: Run) => Promise<void>,
  verb: string,
  missing = "run",
): Action {
  return (_, runId) => ({
    subject: runId,
    async make(tx) {
      const [run, removal] = RUN_ID_PATTERN.test(runId)
        ? await tx.getMany([boardKeys.run(runId), runKeys.removed(runId)])
        : [];
      // A repeated request finishes the job that the first one began, also if that removed the run.
      const owner = run ?? removal;
      if (owner && owner !== true) await playerAfterJobs(tx, owner.playerId);
      if (!run) throw new Problem("not-found", `There is no ${missing} ${runId}.`);
      await act(tx, run);
      if (await tx.get(adminKeys.report(runId))) tx.delete(adminKeys.report(runId));
      return `${verb} run ${runId}.`;
    },
  });
}

function onPlayer(act: (tx: Transaction, player: Player) => Promise<string>): Action {
  return async (store, typed) => {
    const { id } = await onePlayer(store, typed);
    return {
      subject: id,
      async make(tx) {
        const player = await playerAfterJobs(tx, id);
        if (!player) throw new Problem("not-found", "That player has just been merged or erased.");
        return await act(tx, player);
      },
    };
  };
}

function changing(change: (player: Player) => Player, verb: string): Action {
  return onPlayer(async (tx, player) => {
    const next = change(player);
    if (!isDeepStrictEqual(next, player)) await changePlayer(tx, next);
    if (!next.banned !== !player.banned) {
      for (const { ban } of HOLDINGS) ban(tx, player.id, false);
    }
    return `${verb} ${describe(player)}.`;
  });
}

async function refuseUnlessReported(tx: Transaction, { id }: Run): Promise<void> {
  if (await tx.get(adminKeys.report(id))) return;
  throw new Problem("not-found", `There is no open report of run ${id}.`);
}

function withoutName(player: Player): Player {
  if (player.name === "") throw new Problem("wrong-stage", "That player has no name to reset.");
  const name = standInName(player);
  const resetNames = [...player.resetNames ?? [], player.name].slice(-MAX_RESET_NAMES);
  return player.name === name ? player : { ...player, name, resetNames };
}

/** Undoes the last name reset. A name chosen since then stays, and the old one is just allowed. */
function withNameBack({ resetNames = [], ...player }: Player): Player {
  if (resetNames.length === 0) {
    throw new Problem("wrong-stage", "That player has no name to give back.");
  }
  const name = player.name === standInName(player) ? resetNames.at(-1)! : player.name;
  return { ...player, name, ...resetNames.length > 1 && { resetNames: resetNames.slice(0, -1) } };
}

/** Makes an action on a level, given by its id or link. Any such action closes its reports. */
function onLevel(
  change: (level: SharedLevel, now: number) => Partial<SharedLevel>,
  verb: string,
): Action {
  return (_, typed) => {
    const id = readLevelId(typed) ?? "";
    return {
      subject: id,
      async make(tx) {
        const { stored, record } = await holdLevel(tx, id);
        const next = { ...record, ...change(record, tx.now) };
        if (JSON.stringify(next) !== JSON.stringify(record)) writeLevel(tx, stored, next);
        if (await tx.get(adminKeys.report(id))) tx.delete(adminKeys.report(id));
        return `${verb} level ${id}, ${JSON.stringify(record.design.name)}.`;
      },
    };
  };
}

function featuring(
  { hidden, withdrawn, featuredAt }: SharedLevel,
  now: number,
): Partial<SharedLevel> {
  if (!hidden && !withdrawn) return { featuredAt: featuredAt ?? now };
  throw new Problem("wrong-stage", "A level that is hidden or withdrawn cannot be featured.");
}

export const ACTIONS = {
  "hide": onRun((tx, run) => setHidden(tx, run, true), "Hid"),
  "unhide": onRun((tx, run) => setHidden(tx, run, false), "Put back"),
  "remove": onRun(removeRun, "Removed"),
  "dismiss": onRun(refuseUnlessReported, "Dismissed the reports of", "open report of run"),
  "reset-name": changing(withoutName, "Reset the name of"),
  "restore-name": changing(withNameBack, "Gave back the name of"),
  "to-bots": changing((player) => ({ ...player, bot: true }), "Moved to the bots:"),
  "from-bots": changing(({ bot: _, ...player }) => player, "Moved back from the bots:"),
  "ban --keep-runs": changing((player) => ({ ...player, banned: true }), "Banned"),
  "unban": changing(({ banned: _, ...player }) => player, "Lifted the ban on"),

  "feature": onLevel(featuring, "Featured"),
  "unfeature": onLevel(() => ({ featuredAt: undefined }), "Stopped featuring"),
  "hide-level": onLevel(() => ({ hidden: true }), "Hid"),
  "unhide-level": onLevel(() => ({ hidden: undefined }), "Put back"),
  "dismiss-level": onLevel(() => ({}), "Dismissed the reports of"),

  "ban": onPlayer(async (tx, player) => {
    const runs = await tx.unchecked.lastParts(boardKeys.played(player.id));
    if (!player.banned || runs.length > 0) {
      await writePlayer(tx, player.id, { ...player, banned: true });
      for (const { ban } of HOLDINGS) ban(tx, player.id, true);
    }
    return `Banned ${describe(player)}, and removed ${runs.length} runs.`;
  }),

  "remove-room"(_, typed) {
    const code = readCode(typed) ?? "";
    return {
      subject: code,
      async make(tx) {
        await waitForJobs(tx, roomSubject(code));
        const room = await tx.get(roomKeys.room(code));
        if (!room) throw noSuchRoom();
        dropRoom(tx, room);
        return `Removed room ${code}.`;
      },
    };
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export function isAction(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}

/** Carries out an admin's action. Returns what it did, and its log entry's id if it has one. */
export async function act(
  store: Store,
  admin: Admin,
  action: ActionName,
  typed: string,
  backups?: { keepRoom(code: string): Promise<void> },
): Promise<{ message: string; logged?: string }> {
  const { subject, make } = await ACTIONS[action](store, typed);
  if (action === "remove-room") await backups?.keepRoom(subject);
  return await store.transact(admin, async (tx) => {
    const message = await make(tx);
    // An action that was done already has written nothing, and is not logged twice.
    if (tx.commit.mutations.size === 0) return { message };
    return { message, logged: log(tx, admin.by, action, subject) };
  });
}
