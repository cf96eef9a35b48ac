// What an author does with a level, and what becomes of it when they merge or leave.

import { courseOf, findCourse } from "../../game/course.ts";
import { blockingFault, readDesign } from "../../game/designs.ts";
import type { Game } from "../../game/game.ts";
import { LEVEL_LIMITS } from "../../game/level-limits.ts";
import type { LevelFault } from "../../game/level-schema.ts";
import { type Design, LEVEL_ID_LENGTH, type Mode, sharedMode } from "../../game/modes.ts";
import { DRAFT_MODE, draftRound, proofOf } from "../../game/proof.ts";
import { replay } from "../../game/replay.ts";
import type { NewLevel } from "../../protocol/levels.ts";
import { messageOf, Problem } from "../../protocol/problem.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { cleanText } from "../identity/names.ts";
import { newPlayer, writePlayer } from "../identity/player.ts";
import { playerKeys } from "../identity/records.ts";
import { gameNamed } from "../runs/courses.ts";
import { fingerprintKey, recordFingerprints, type SentRun } from "../runs/fingerprints.ts";
import { packInputs } from "../runs/packed-inputs.ts";
import { digest } from "../store/digest.ts";
import { type Pass, pass } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { findRecord, holdLevel, takenDown } from "./catalogue.ts";
import { levelKeys, type SharedLevel, writeLevel } from "./records.ts";

const ORPHAN = { name: "A withdrawn level", idea: "" };

/** Sharing the same level again changes nothing, except that it ends a withdrawal. */
export async function shareLevel(
  store: Store,
  caller: Caller,
  asked: NewLevel,
): Promise<{ id: string; created: boolean }> {
  const { playerId } = caller;
  const proven = proveLevel(asked, playerId);
  const id = await idAmongOwn(store, playerId, proven);
  const remixOf = await creditable(store, asked);
  return await store.transact(asPlayer(caller), async (tx) => {
    const [player, old] = await tx.getMany([playerKeys.player(playerId), levelKeys.level(id)]);
    if (old?.hidden) throw takenDown();
    if (old?.authorId && !old.withdrawn) return { id, created: false };
    // Writing the player makes this commit conflict with a concurrent merge or erasure.
    await writePlayer(tx, playerId, player ?? newPlayer(playerId));
    const level = old?.authorId ? old : { ...proven, id, at: tx.now, authorId: playerId, remixOf };
    await storeLevel(tx, old, { ...level, withdrawn: undefined });
    return { id, created: !old?.authorId };
  });
}

function levelIdFor(authorId: string, game: string, design: Design): string {
  return digest(JSON.stringify([authorId, game, design])).slice(0, LEVEL_ID_LENGTH);
}

/**
 * The author may have shared it before, perhaps as a player who has since been merged into them. A
 * better run gives other medals, which a shared level never changes, and so makes a new level.
 */
async function idAmongOwn(
  store: Store,
  authorId: string,
  { id, game, design, platinum }: Omit<SharedLevel, "at">,
): Promise<string> {
  const authors = [authorId, ...await store.lastParts(playerKeys.merged(authorId))];
  const idsFor = (author: string) =>
    [author, `${author} ${platinum}`].map((each) => levelIdFor(each, game, design));
  const found = await store.getMany(authors.flatMap(idsFor).map((id) => levelKeys.level(id)));
  const shared = found.flatMap(({ value }) => value?.authorId === authorId ? value : []);
  if (shared.length === 0) return id;
  const sign = gameNamed(game).mainRanking(DRAFT_MODE).better === "more" ? 1 : -1;
  return shared.find((level) => sign * (level.platinum - platinum) >= 0)?.id ?? idsFor(authorId)[1];
}

/** Checks a level and replays its run. The same level by the same author has the same id. */
export function proveLevel(asked: NewLevel, authorId: string): Omit<SharedLevel, "at"> {
  const { game } = courseOf(gameNamed(asked.game), DRAFT_MODE);
  const design = checkedDesign(game, asked.level);
  const { outcome, inputs } = replay(game, draftRound(design), asked.inputs);
  const proof = proofOf(game, design, outcome);
  if (proof.shortfall !== undefined) {
    throw new Problem("no-score", `That run does not prove the level. ${proof.shortfall}`);
  }
  const { medals: [bronze, silver, gold], platinum } = proof.marks;
  return {
    id: levelIdFor(authorId, game.id, design),
    game: game.id,
    rulesVersion: game.rulesVersion,
    design,
    medals: [bronze, silver, gold],
    platinum,
    proof: { score: proof.score, inputs: packInputs(inputs) },
  };
}

function checkedDesign(game: Game, input: unknown): Design {
  const { design, fault } = readDesign(game, input);
  if (!design) throw badLevel({ ...fault, text: `${fault.text}.` });
  const name = cleanWords("name", design.name, LEVEL_LIMITS.nameLength);
  const idea = design.idea.trim() && cleanWords("idea", design.idea, LEVEL_LIMITS.ideaLength);
  const blocking = blockingFault(game, design);
  if (blocking) throw advising(blocking);
  return { ...design, name, idea };
}

function cleanWords(field: "name" | "idea", typed: string, maxLength: number): string {
  try {
    return cleanText(typed, `level ${field}`, maxLength);
  } catch (error) {
    throw advising({ field, text: messageOf(error) });
  }
}

function badLevel({ field, text }: LevelFault): Problem {
  const path = field ? `level.${field}` : "level";
  return new Problem("bad-level", `Fix "${path}": ${text}`);
}

/** A problem with advice, for a fault that an author can make and mend in the editor. */
function advising(fault: LevelFault): Problem {
  return Object.assign(badLevel(fault), { advice: fault.text });
}

/** The level that a remix credits. An unknown one, as from another site's file, is just dropped. */
async function creditable(store: Store, { game, remixOf }: NewLevel): Promise<Mode | undefined> {
  const course = remixOf && findCourse(gameNamed(game), remixOf);
  if (!course) return undefined;
  const isKnown = course.levelId
    ? (await findRecord(store, course.levelId))?.game === game
    : course.level;
  return isKnown ? remixOf : undefined;
}

/** Writes a level, and fingerprints its public ghost so that nobody else can send it as a run. */
export async function storeLevel(
  tx: Transaction,
  old: SharedLevel | null,
  level: SharedLevel,
): Promise<void> {
  writeLevel(tx, old, level);
  await recordFingerprints(tx, ghostsOf(level));
}

function ghostsOf(level: SharedLevel): SentRun[] {
  const { id, authorId: playerId, proof, design: { seed } } = level;
  return playerId && proof ? [{ ...level, ...proof, mode: sharedMode(id), seed, playerId }] : [];
}

/** A banned author may still withdraw a level. */
export function setWithdrawn(
  store: Store,
  caller: Caller,
  id: string,
  isWithdrawn: boolean,
): Promise<void> {
  return store.transact(asPlayer(caller, { evenIfBanned: isWithdrawn }), async (tx) => {
    const { stored, record } = await holdLevel(tx, id);
    if (record.authorId !== caller.playerId) {
      throw new Problem("not-author", "Only its author can withdraw a level, or share it again.");
    }
    if (!!record.withdrawn === isWithdrawn) return;
    writeLevel(tx, stored, { ...record, withdrawn: isWithdrawn || undefined });
  });
}

/** Gives a player's levels to their heir. With none, only the ground stays, for others' replays. */
export function leavingLevels(playerId: string, heirId?: string): Pass {
  return pass(levelKeys.made(playerId), async (tx, made) => {
    const player = heirId ? null : await tx.get(playerKeys.player(playerId));
    for (const entry of made) {
      const old = await tx.get(levelKeys.level(lastPartOf(entry)));
      if (!old) continue;
      writeLevel(tx, old, heirId ? { ...old, authorId: heirId } : orphaned(old, player?.banned));
      // The ghost's fingerprint holds its author's id.
      for (const key of heirId ? [] : ghostsOf(old).map(fingerprintKey)) if (key) tx.delete(key);
    }
  });
}

export function orphaned(level: SharedLevel, wasBanned = false): SharedLevel {
  return {
    ...level,
    design: { ...level.design, ...ORPHAN },
    authorId: undefined,
    proof: undefined,
    featuredAt: undefined,
    withdrawn: true,
    hidden: wasBanned || level.hidden,
  };
}
