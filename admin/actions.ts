// What a host can do, from the page or by a command. Each is logged, and answers with what it did.

import type { Arcade } from "../leaderboard/arcade.ts";
import { readCode } from "../leaderboard/codes.ts";
import { randomHex } from "../leaderboard/digest.ts";
import { tagOf } from "../leaderboard/names.ts";
import { banPlayer, updatePlayer } from "../leaderboard/players.ts";
import { MAX_RESET_NAMES, type Player } from "../leaderboard/records.ts";
import { removeRun, setHidden } from "../leaderboard/run-commits.ts";
import { RUN_ID_PATTERN } from "../leaderboard/runs.ts";
import type { Store } from "../leaderboard/store.ts";
import { Problem } from "../protocol/problem.ts";
import { eraseRoom } from "../rooms/erasure.ts";
import { roomKeys } from "../rooms/records.ts";
import { noSuchRoom } from "../rooms/rooms.ts";
import { describe, onePlayer } from "./lookups.ts";
import { adminKeys, type Deed } from "./records.ts";
import { dismissReport } from "./reports.ts";

type Action = (store: Store, typed: string) => Promise<{ subject: string; said: string }>;

function onRun(
  act: (store: Store, runId: string) => Promise<boolean>,
  verb: string,
  missing = "run",
): Action {
  return async (store, runId) => {
    if (!RUN_ID_PATTERN.test(runId) || !await act(store, runId)) {
      throw new Problem("not-found", `There is no ${missing} ${runId}.`);
    }
    await dismissReport(store, runId);
    return { subject: runId, said: `${verb} run ${runId}.` };
  };
}

/** Their bests are then brought into line with whatever has changed. */
function onPlayer(change: (player: Player) => Player | null, verb: string): Action {
  return async (store, typed) => {
    const player = await onePlayer(store, typed);
    await updatePlayer(store, player.id, (now) => now && change(now), "list");
    return { subject: player.id, said: `${verb} ${describe(player)}.` };
  };
}

export function standInName({ id }: Player): string {
  return `Player ${tagOf(id)}`;
}

function withoutName(player: Player): Player {
  if (player.name === "") throw new Problem("wrong-stage", "That player has no name to reset.");
  const name = standInName(player);
  const resetNames = [...player.resetNames ?? [], player.name].slice(-MAX_RESET_NAMES);
  return player.name === name ? player : { ...player, name, resetNames };
}

/** A name that they have chosen since stays, and the old one is only allowed again. */
function withNameBack({ resetNames = [], ...player }: Player): Player {
  if (resetNames.length === 0) {
    throw new Problem("wrong-stage", "That player has no name to give back.");
  }
  const name = player.name === standInName(player) ? resetNames.at(-1) ?? player.name : player.name;
  return { ...player, name, ...resetNames.length > 1 && { resetNames: resetNames.slice(0, -1) } };
}

const ACTIONS = {
  "hide": onRun((store, id) => setHidden(store, id, true), "Hid"),
  "unhide": onRun((store, id) => setHidden(store, id, false), "Put back"),
  "remove": onRun(removeRun, "Removed"),
  "dismiss": onRun(
    async (store, id) => !!(await store.get(adminKeys.report(id))).value,
    "Dismissed the reports of",
    "open report of run",
  ),
  "reset-name": onPlayer(withoutName, "Reset the name of"),
  "restore-name": onPlayer(withNameBack, "Gave back the name of"),
  "to-bots": onPlayer((player) => ({ ...player, bot: true }), "Moved to the bots:"),
  "from-bots": onPlayer(({ bot: _, ...player }) => player, "Moved back from the bots:"),
  "ban --keep-runs": onPlayer((player) => ({ ...player, banned: true }), "Banned"),
  "unban": onPlayer(({ banned: _, ...player }) => player, "Lifted the ban on"),

  async ban(store, typed) {
    const player = await onePlayer(store, typed);
    const removed = await banPlayer(store, player.id);
    return { subject: player.id, said: `Banned ${describe(player)}, and removed ${removed} runs.` };
  },

  async "remove-room"(store, typed) {
    const code = readCode(typed);
    if (!code || !(await store.get(roomKeys.room(code))).value) throw noSuchRoom();
    await eraseRoom(store, code);
    return { subject: code, said: `Removed room ${code}.` };
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export function isAction(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}

export async function act(
  arcade: Arcade,
  action: ActionName,
  typed: string,
  by: Deed["by"],
): Promise<string> {
  const { subject, said } = await ACTIONS[action](arcade.store, typed);
  await logDeed(arcade, { action, subject, by });
  return said;
}

export async function logDeed(
  { store, now }: Arcade,
  what: Omit<Deed, "id" | "at">,
): Promise<void> {
  const deed = { id: randomHex(4), at: now(), ...what };
  await store.commit((commit) => commit.set(adminKeys.deed(deed.at, deed.id), deed));
}
