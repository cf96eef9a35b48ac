// Finds shared levels, and says who may have them. docs/levels.md has the table that this follows.

import { type Course, withLevel } from "../../game/course.ts";
import shipped from "../../game/featured.json" with { type: "json" };
import { levelIdOf, sharedMode } from "../../game/modes.ts";
import type { PublicLevel } from "../../protocol/levels.ts";
import { Problem } from "../../protocol/problem.ts";
import { tagOf } from "../identity/names.ts";
import { findPlayer } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import { courseOfRun } from "../runs/courses.ts";
import { unpackInputs } from "../runs/packed-inputs.ts";
import { runKeys } from "../runs/records.ts";
import type { Database } from "../store/database.ts";
import { numberIn } from "../store/keys.ts";
import type { Transaction } from "../store/transaction.ts";
import { levelIn, levelKeys, type SharedLevel } from "./records.ts";

/** The shared levels that come with the arcade. One is stored only once the admin changes it. */
export const SHIPPED: ReadonlyMap<string, SharedLevel> = new Map(
  (shipped as unknown as SharedLevel[]).map((level) => [level.id, level]),
);

export interface FoundLevel {
  record: SharedLevel;
  author: Player | null;
  course: Course;
  /** A withdrawn level is still shown in replays and heats, and a hidden one nowhere. */
  state: "open" | "withdrawn" | "hidden";
}

export async function findRecord(store: Database, id: string): Promise<SharedLevel | undefined> {
  if (!levelIdOf(sharedMode(id))) return undefined;
  return (await store.get(levelKeys.level(id))).value ?? SHIPPED.get(id);
}

/** Reads a level in order to change it. */
export async function holdLevel(
  tx: Transaction,
  id: string,
): Promise<{ stored: SharedLevel | null; record: SharedLevel }> {
  const stored = levelIdOf(sharedMode(id)) ? await tx.get(levelKeys.level(id)) : null;
  const record = stored ?? SHIPPED.get(id);
  if (!record) throw noSuchLevel();
  return { stored, record };
}

export async function findLevel(store: Database, id: string): Promise<FoundLevel | undefined> {
  const record = await findRecord(store, id);
  if (!record) return undefined;
  const author = record.authorId ? await findPlayer(store, record.authorId) : null;
  const course = withLevel(courseOfRun({ ...record, mode: sharedMode(id) }), levelIn(record));
  const state = record.hidden || author?.banned
    ? "hidden"
    : record.withdrawn
    ? "withdrawn"
    : "open";
  return { record, author, course, state };
}

/** Returns a level that anyone may play, or throws. `evenIfWithdrawn` allows a withdrawn one. */
export async function levelAsked(
  store: Database,
  id: string,
  { evenIfWithdrawn = false } = {},
): Promise<FoundLevel> {
  const found = await findLevel(store, id);
  if (!found) throw noSuchLevel();
  if (found.state === "hidden") throw takenDown();
  if (found.state === "open" || evenIfWithdrawn) return found;
  throw withdrawn();
}

/** Fetches the level into a shared level's course. Any other course is returned as it is. */
export async function wholeCourse(
  store: Database,
  course: Course,
  allowance?: Parameters<typeof levelAsked>[2],
): Promise<Course> {
  if (!course.levelId) return course;
  const { record, course: { game } } = await levelAsked(store, course.levelId, allowance);
  if (game.id !== course.game.id) {
    throw new Problem(
      "not-found",
      `That level is for ${game.title}, and not for ${course.game.title}.`,
    );
  }
  return withLevel(course, levelIn(record));
}

/** The shared level that a run was played on, if any, even if it is withdrawn or hidden. */
export async function levelPlayed(store: Database, mode: string): Promise<FoundLevel | undefined> {
  const id = levelIdOf(mode);
  const found = id && await findLevel(store, id);
  if (id && !found) throw noSuchLevel();
  return found || undefined;
}

/** Time for a run to get to the server. */
const SENDING_MS = 3000;

/**
 * Refuses a run on a withdrawn or hidden level, for which a page may hold spare tickets. Only a
 * round that was under way counts: one begun before the end, with none of that player's accepted
 * since.
 */
export function refuseUnlessUnderWay(
  { state, record: { endedAt = 0 } }: FoundLevel,
  beganAt: number,
  lastRunAt = 0,
): void {
  if (beganAt <= endedAt + SENDING_MS && lastRunAt <= endedAt) return;
  throw state === "hidden" ? takenDown() : withdrawn();
}

export async function hiddenLevels(store: Database): Promise<FoundLevel[]> {
  return await findLevels(store, await store.lastParts(levelKeys.hidden()));
}

export async function findLevels(store: Database, ids: Iterable<string>): Promise<FoundLevel[]> {
  const found = await Promise.all(Array.from(ids, (id) => findLevel(store, id)));
  return found.flatMap((level) => level ?? []);
}

/** The ids of a player's levels, the newest first. */
export async function levelIdsBy(store: Database, playerId: string): Promise<string[]> {
  return (await store.lastParts(levelKeys.made(playerId))).reverse();
}

/** The featured levels, the most recently featured first. */
export async function featuredLevels(store: Database): Promise<FoundLevel[]> {
  const ids = new Set([...await store.lastParts(levelKeys.featured()), ...SHIPPED.keys()]);
  return (await findLevels(store, ids))
    .filter(({ record, state }) => record.featuredAt !== undefined && state === "open")
    .sort((a, b) => b.record.featuredAt! - a.record.featuredAt!);
}

export async function playsOf(store: Database, id: string): Promise<number> {
  return numberIn(await store.get(runKeys.plays(id)));
}

export async function publicLevel(
  store: Database,
  { record, author, course: { mode } }: FoundLevel,
): Promise<PublicLevel> {
  const { id, game, rulesVersion, design, medals, platinum, authorId, proof, remixOf } = record;
  return {
    id,
    game,
    mode,
    rulesVersion,
    level: design,
    medals: [...medals],
    platinum,
    author: authorId ? { name: author?.name ?? "", tag: tagOf(authorId) } : undefined,
    ghost: proof && { score: proof.score, inputs: unpackInputs(proof.inputs) },
    remixOf,
    at: new Date(record.at).toISOString(),
    plays: await playsOf(store, id),
    featured: record.featuredAt !== undefined,
    withdrawn: !!record.withdrawn,
  };
}

export function noSuchLevel(): Problem {
  return new Problem("not-found", "There is no such level. Check the link.");
}

function withdrawn(): Problem {
  return new Problem("removed", "Its author has withdrawn this level. Try another.");
}

export function takenDown(): Problem {
  return new Problem("removed", "Whoever runs the site has taken this level down. Try another.");
}
