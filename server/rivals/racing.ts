// What a race does to the two players' rivalry.

import * as v from "valibot";
import { type Course, rankingOf } from "../../game/course.ts";
import { AUTHORS_MEDAL } from "../../game/medals.ts";
import { levelIdOf } from "../../game/modes.ts";
import type { Score } from "../../game/ranking.ts";
import { ordinal } from "../../game/score.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { Claims } from "../../protocol/ticket.ts";
import { boardKeys, type Run } from "../boards/records.ts";
import { findPlayer, playerAfterJobs } from "../identity/player.ts";
import type { Player } from "../identity/records.ts";
import { findRecord } from "../levels/catalogue.ts";
import { courseOfRun } from "../runs/courses.ts";
import { RUN_ID_PATTERN, RunIdField } from "../runs/records.ts";
import type { Database } from "../store/database.ts";
import { type Job, startJob } from "../store/jobs.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { type Defeat, MAX_DEFEATS, MAX_RIVALS, rivalKeys, type Rivalry } from "./records.ts";

interface Raced {
  playerId: string;
  score: Score;
}

type Race = NonNullable<ScoreRequest["raced"]>;

const RaceInput = v.object({ runId: RunIdField, ghost: v.string(), by: v.string() });

/** A job, since a run's own commit has too few checks left for its ghosts' players. */
export const NOTE_RACE: Job<v.InferOutput<typeof RaceInput>> = {
  name: "note-race",
  subjectOf: ({ runId }) => raceSubject(runId),
  passes: () => [],
  async finish(tx, { runId, ghost: id, by }) {
    const run = await tx.get(boardKeys.run(runId));
    const ghost = run && await ghostOn(tx.unchecked, run, id);
    if (run && ghost) await race(tx, run, ghost, by);
  },
  exported: RaceInput,
};

function raceSubject(runId: string): string {
  return `race ${runId}`;
}

/** Leaves out the ghosts that can make no rival: the medals' bots, and those of a room's heat. */
export function amongPeople({ room, mode }: Claims, { ghosts, by }: Race): Race {
  const isPersons = (id: string) =>
    id === AUTHORS_MEDAL ? levelIdOf(mode) : RUN_ID_PATTERN.test(id);
  return { ghosts: room ? [] : [...new Set(ghosts)].filter(isPersons), by };
}

export function startRace(tx: Transaction, { id: runId }: Run, { ghosts, by }: Race): void {
  for (const ghost of ghosts) startJob(tx, NOTE_RACE, { runId, ghost, by });
}

/** Those of a stored run's ghosts whose players are now its player's rivals. */
export async function rivalsMade(store: Store, runId: string, { ghosts }: Race): Promise<string[]> {
  if (ghosts.length === 0) return [];
  // This may be the repeat of a request that was cut short.
  await store.finishJobs(raceSubject(runId));
  const { value: run } = await store.get(boardKeys.run(runId));
  if (!run) return [];
  const made = await Promise.all(ghosts.map(async (id) => {
    const ghost = await ghostOn(store, run, id);
    if (!ghost) return [];
    const [side, rival] = await Promise.all([
      store.get(rivalKeys.side(run.playerId, ghost.playerId)),
      findPlayer(store, ghost.playerId),
    ]);
    return side.value && !side.value.endedBy && isPerson(rival) ? id : [];
  }));
  return made.flat();
}

function isPerson(player?: Player | null): boolean {
  return !!player && !player.banned && !player.bot;
}

/** Finds another person's ghost, if it was played on the same round as `run`. */
async function ghostOn(store: Database, run: Run, id: string): Promise<Raced | undefined> {
  const ghost = !run.bot && !run.hidden && await findGhost(store, run, id);
  return ghost && ghost.playerId !== run.playerId ? ghost : undefined;
}

async function findGhost(store: Database, run: Run, id: string): Promise<Raced | undefined> {
  const { levelId } = courseOfRun(run);
  if (id === AUTHORS_MEDAL && levelId) {
    const { authorId, proof } = await findRecord(store, levelId) ?? {};
    return authorId && proof ? { playerId: authorId, score: proof.score } : undefined;
  }
  const ghost = (await store.get(boardKeys.run(id))).value;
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

async function race(tx: Transaction, run: Run, ghost: Raced, asked: string): Promise<void> {
  const keys = [
    rivalKeys.side(run.playerId, ghost.playerId),
    rivalKeys.side(ghost.playerId, run.playerId),
  ] as const;
  const [player, rival, [own, theirs]] = await Promise.all([
    playerAfterJobs(tx, run.playerId),
    playerAfterJobs(tx, ghost.playerId),
    tx.getMany(keys),
  ]);
  if (!isPerson(player) || !isPerson(rival)) return;
  if (own?.endedBy && (own.endedBy === "rival" || own.at >= run.at)) return;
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
