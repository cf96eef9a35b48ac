// What a race does to the two players' rivalry.

import { type Course, rankingOf } from "../../game/course.ts";
import { AUTHORS_MEDAL } from "../../game/medals.ts";
import type { Score } from "../../game/ranking.ts";
import { ordinal } from "../../game/score.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import { boardKeys, type Run } from "../boards/records.ts";
import { asPlayer, type Sender } from "../identity/actor.ts";
import { playerAfterJobs } from "../identity/player.ts";
import { findRecord } from "../levels/catalogue.ts";
import { courseOfRun } from "../runs/courses.ts";
import { RUN_ID_PATTERN } from "../runs/records.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Defeat, MAX_DEFEATS, MAX_RIVALS, rivalKeys, type Rivalry } from "./records.ts";

interface Raced {
  playerId: string;
  score: Score;
}

/**
 * Notes that a stored run has raced these ghosts, and returns those whose players are now rivals.
 * Doing so twice changes nothing.
 */
export async function noteRace(
  store: Store,
  sender: Sender,
  runId: string,
  { ghosts, by }: NonNullable<ScoreRequest["raced"]>,
): Promise<string[]> {
  const { value: run } = await store.get(boardKeys.run(runId));
  if (!run || run.bot || run.hidden) return [];
  const actor = asPlayer({ ...sender, playerId: run.playerId });
  const rivals: string[] = [];
  for (const id of new Set(ghosts)) {
    const ghost = await ghostOn(store, run, id);
    if (!ghost || ghost.playerId === run.playerId) continue;
    if (await store.transact(actor, (tx) => race(tx, run, ghost, by))) rivals.push(id);
  }
  return rivals;
}

/** Finds a person's ghost, if it was played on the same round as `run`. */
async function ghostOn(store: Store, run: Run, id: string): Promise<Raced | undefined> {
  const { levelId } = courseOfRun(run);
  if (id === AUTHORS_MEDAL && levelId) {
    const { authorId, proof } = await findRecord(store, levelId) ?? {};
    return authorId && proof ? { playerId: authorId, score: proof.score } : undefined;
  }
  const ghost = RUN_ID_PATTERN.test(id) && (await store.get(boardKeys.run(id))).value;
  return ghost && !ghost.hidden && !ghost.bot && roundOf(ghost) === roundOf(run)
    ? ghost
    : undefined;
}

function roundOf({ game, mode, rulesVersion, seed }: Run): string {
  return [game, mode, rulesVersion, seed].join(" ");
}

export function isBetter(course: Course, by: string, a: Score, b: Score): boolean {
  const grade = (score: Score) => ordinal(course.game, rankingOf(course, by), score);
  return grade(a) < grade(b);
}

async function race(tx: Transaction, run: Run, ghost: Raced, asked: string): Promise<boolean> {
  const keys = [
    rivalKeys.side(run.playerId, ghost.playerId),
    rivalKeys.side(ghost.playerId, run.playerId),
  ] as const;
  const [rival, [own, theirs]] = await Promise.all([
    playerAfterJobs(tx, ghost.playerId),
    tx.getMany(keys),
  ]);
  if (!rival || rival.banned || rival.bot) return false;
  if (own?.endedBy && (own.endedBy === "rival" || own.at >= run.at)) return false;
  if (!own || own.endedBy) {
    await Promise.all([run, ghost].map(({ playerId }) => makeRoom(tx, playerId)));
  }

  const [course, round, { score }] = [courseOfRun(run), roundOf(run), run];
  const { id: by } = rankingOf(course, asked);
  const isOutdone = (defeat: Defeat) =>
    defeat.round === round && isBetter(course, defeat.by, score, defeat.score);
  const standing = (side: Rivalry | null) => side?.defeats.filter((each) => !isOutdone(each)) ?? [];
  const defeats = standing(theirs);
  // A win is no news if either player is already known to have done better on this round.
  const isNews = ![...defeats, ...standing(own)].some((defeat) => defeat.round === round) &&
    isBetter(course, by, score, ghost.score);
  if (isNews) defeats.unshift({ runId: run.id, round, by, score, ownScore: ghost.score });
  const at = Math.max(run.at, own?.at ?? 0);
  tx.set(keys[0], { at, hasRaced: true, defeats: standing(own) });
  tx.set(keys[1], {
    at,
    ...theirs?.hasRaced && { hasRaced: true },
    defeats: defeats.slice(0, MAX_DEFEATS),
  });
  return true;
}

/**
 * Drops the idlest rivalries of a player who has no room for one more. Those whom they have never
 * raced go first, so that the strangers who race a leader never push out a friend. One that the other
 * player has ended is not this one's to drop.
 */
async function makeRoom(tx: Transaction, playerId: string): Promise<void> {
  const sides = (await Array.fromAsync(tx.unchecked.scan(rivalKeys.side(playerId))))
    .filter(({ value }) => value.endedBy !== "rival");
  const worth = ({ hasRaced, endedBy }: Rivalry) => Number(!!(hasRaced || endedBy));
  sides.sort(({ value: a }, { value: b }) => worth(b) - worth(a) || b.at - a.at);
  // A crowd that comes at once can pass the limit, and each later race drops some of the excess.
  for (const side of sides.slice(MAX_RIVALS - 1).slice(-MAX_RIVALS)) {
    tx.delete(side.key);
    tx.delete(rivalKeys.side(lastPartOf(side), playerId));
  }
}
