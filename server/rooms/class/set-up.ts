// What a room that teaches can start with: the unit of docs/teaching.md, or a copy of another room.

import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import { ROOM_LIMITS } from "../../../protocol/heats.ts";
import { LADDERS } from "../../../protocol/lessons/ladders.ts";
import type { LanguageId } from "../../../protocol/pilots.ts";
import type { NewHeat } from "../../../protocol/rooms.ts";
import { randomSeed } from "../../runs/tickets.ts";
import type { Transaction } from "../../store/transaction.ts";
import { appended, opening, plan, withBots } from "../heats/heats.ts";
import { type Heat, type Room, withoutBlanks } from "../records.ts";
import type { Snapshot } from "../snapshot.ts";
import { addTasks, planOf, revised } from "./tasks.ts";

const FIRST_DAYS_LESSONS = 2;
/** The host ends each tournament by hand, so each lasts as long as a heat can. */
const TOURNAMENT = { game: "lander", bots: true, seconds: ROOM_LIMITS.maxSeconds } as const;
const PRACTICE: NewHeat = { ...TOURNAMENT, mode: "level-2", rounds: 10, practice: true };
const FINAL: NewHeat = { ...TOURNAMENT, mode: "level-3", rounds: 20 };

/** A room that has the unit already keeps its tournaments, and its pupils' work. */
export async function withUnit(tx: Transaction, room: Room, language: LanguageId): Promise<Room> {
  const lessons = LADDERS.lander.map((_, i) =>
    planOf(tx.unchecked, {
      game: "lander",
      lesson: i + 1,
      language,
      stage: i < FIRST_DAYS_LESSONS ? "today" : "open",
    })
  );
  await addTasks(tx, room, await Promise.all(lessons));
  let next = revised(room);
  for (const asked of room.teaching?.hasUnit ? [] : [PRACTICE, FINAL]) {
    const heat = withBots(next, await plan(tx.unchecked, asked), asked);
    next = appended(next, [asked.practice ? opening(heat, tx.now) : heat]);
  }
  return { ...next, teaching: { ...next.teaching!, hasUnit: true } };
}

/** Gives a new room all that its host had set up in another, and nothing of that one's members. */
export async function asCopyOf(
  { room: old, tasks }: Snapshot,
  tx: Transaction,
  room: Room,
): Promise<Room> {
  const heats = old.heats.filter(isBotHeat).map((heat): Heat => {
    const { opensAt: _opens, closesAt: _closes, planned, ...rest } = heat;
    const waiting = { ...rest, seconds: planned ?? heat.seconds, seed: randomSeed() };
    return heat.practice ? opening(waiting, tx.now) : waiting;
  });
  // The new class starts at the beginning, however far the old one has come.
  const first = tasks.filter(({ stage }) => stage !== "hidden").slice(0, FIRST_DAYS_LESSONS);
  await addTasks(
    tx,
    room,
    tasks.map((task) =>
      task.stage === "hidden" ? task : { ...task, stage: first.includes(task) ? "today" : "open" }
    ),
  );
  const { hasUnit, scheme } = old.teaching ?? {};
  const teaching = old.teaching && withoutBlanks({ revision: 1, hasUnit, scheme });
  return { ...appended(room, heats), savedCups: old.savedCups, teaching };
}
