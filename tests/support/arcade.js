import { courseOf } from "../../game/course.ts";
import { findGame } from "../../game/registry.ts";
import { BY_COMMAND } from "../../server/admin/access.ts";
import { act } from "../../server/admin/actions.ts";
import { verify } from "../../server/backup/verify.ts";
import { createArcade } from "../../server/boards/arcade.ts";
import { addRuns } from "../../server/boards/bests.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { playerAfterJobs, writePlayer } from "../../server/identity/player.ts";
import { issueTickets } from "../../server/runs/tickets.ts";
import { AS_SERVER, Store } from "../../server/store/store.ts";
import { JOBS } from "../../server/upkeep/jobs.ts";
import { prepareDatabase } from "../../server/upkeep/migrations.ts";
import { scoringRun } from "../../tools/rig/visitor.ts";

/** A Wednesday. */
export const NOON = Date.UTC(2026, 5, 17, 12);

/** Real KV in memory, and a clock that stands still until `time` is changed. */
export async function testArcade() {
  const kv = await Deno.openKv(":memory:");
  const arcade = { kv, time: NOON, [Symbol.dispose]: () => kv.close() };
  const store = new Store(kv, { jobs: JOBS, now: () => arcade.time });
  await prepareDatabase(store);
  return Object.assign(arcade, createArcade(store));
}

/** A player who has never linked a device, and stores for free. */
export const caller = (playerId) => ({ playerId, deviceId: playerId, pay() {} });

export const moderate = async (store, action, subject) =>
  (await act(store, BY_COMMAND, action, subject)).message;

/** Stores a run that has been made up, for a player who is called Ada. */
export function addRun(store, run) {
  return store.transact(AS_SERVER, async (tx) => {
    const player = await playerAfterJobs(tx, run.playerId) ?? { id: run.playerId, name: "Ada" };
    await writePlayer(tx, player.id, player);
    await addRuns(tx, player, [run]);
  });
}

export const playerId = (number) => String(number).padStart(8, "0").repeat(4);

export async function ticketFor(arcade, player, game, mode) {
  return (await issueTickets(arcade, player, courseOf(game, mode), 1))[0];
}

/** A submission that a bot has played, with the clock moved on by a minute. */
export async function played(arcade, player, id = "lander", mode = "level-1", skill = undefined) {
  const { ticket, seed } = await ticketFor(arcade, player, findGame(id), mode);
  arcade.time += 60_000;
  const { inputs, score } = scoringRun(id, { mode, seed }, skill);
  return { ticket, name: "Ada", inputs, score };
}

export async function scored(arcade, player, ...round) {
  return (await submitRun(arcade, caller(player), await played(arcade, player, ...round))).receipt;
}

export const faultsIn = async (store) => (await verify(store, () => {})).faults;

/** Every key and value. */
export function dump(kv) {
  return Array.fromAsync(kv.list({ prefix: [] }), ({ key, value }) => [key, value]);
}
