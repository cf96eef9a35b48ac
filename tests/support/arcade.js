import { courseOf } from "../../game/course.ts";
import { findGame } from "../../game/registry.ts";
import { createArcade } from "../../leaderboard/arcade.ts";
import { Store } from "../../leaderboard/store.ts";
import { submitRun } from "../../leaderboard/submit.ts";
import { issueTickets } from "../../leaderboard/tickets.ts";
import { scoringRun } from "../../tools/rig/visitor.ts";

/** A Wednesday. */
export const NOON = Date.UTC(2026, 5, 17, 12);

/** Real KV in memory, and a clock that stands still until `time` is changed. */
export async function testArcade() {
  const kv = await Deno.openKv(":memory:");
  const arcade = createArcade(new Store(kv), () => arcade.time);
  return Object.assign(arcade, { kv, time: NOON, [Symbol.dispose]: () => kv.close() });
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
  return (await submitRun(arcade, player, await played(arcade, player, ...round))).receipt;
}

/** Every key and value. */
export function dump(kv) {
  return Array.fromAsync(kv.list({ prefix: [] }), ({ key, value }) => [key, value]);
}
