// Reading a player's rivals, and ending a rivalry.

import { type Course, rankingOf } from "../../game/course.ts";
import type { BoardPage, RivalList } from "../../protocol/responses.ts";
import type { Arcade } from "../boards/arcade.ts";
import { type Board, boardOf, gradeOf, periodsAt, placeOf } from "../boards/boards.ts";
import { boardKeys, type Run } from "../boards/records.ts";
import { attribute } from "../boards/runs.ts";
import { bestOf } from "../boards/standings.ts";
import { asPlayer, type Caller } from "../identity/actor.ts";
import { refOf, tagOf } from "../identity/names.ts";
import { findPlayer } from "../identity/player.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { findLevel } from "../levels/catalogue.ts";
import { findCourseOf } from "../runs/courses.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import { isBetter } from "./racing.ts";
import { type Defeat, rivalKeys, type Rivalry } from "./records.ts";

export interface Rival extends Rivalry {
  player: Player;
}

/** A defeat that is still there to be answered. */
export interface Challenge extends Defeat {
  rival: Player;
  run: Run;
  course: Course;
}

/** The last raced first. A banned player is nobody's rival while the ban lasts. */
export async function rivalsOf(store: Store, playerId: string): Promise<Rival[]> {
  const all = await Array.fromAsync(store.scan(rivalKeys.side(playerId)));
  const sides = all.filter(({ value }) => !value.endedBy);
  const players = await store.getMany(sides.map((side) => playerKeys.player(lastPartOf(side))));
  return players
    .flatMap(({ value: player }, i) =>
      player && !player.banned ? { ...sides[i].value, player } : []
    )
    .sort((a, b) => b.at - a.at);
}

/** Leaves out a run that can no longer be raced, or that the player has outdone with no ghost. */
export async function challengesFrom(
  store: Store,
  playerId: string,
  { player: rival, defeats }: Rival,
): Promise<Challenge[]> {
  const found = await Promise.all(defeats.map(async (defeat) => {
    const { value: run } = await store.get(boardKeys.run(defeat.runId));
    const played = run && !run.hidden && !rival.bot && findCourseOf(run);
    if (!run || !played) return [];
    const ranking = rankingOf(played, defeat.by);
    const [period] = periodsAt(played, Date.parse(run.date ?? "") || run.at, run.ground);
    const [level, best] = await Promise.all([
      played.levelId ? findLevel(store, played.levelId) : undefined,
      played.seeding !== "random" && bestOf(store, playerId, boardOf(played, ranking, period)),
    ]);
    if (played.levelId && level?.state !== "open") return [];
    if (best && !isBetter(played, defeat.by, run.score, best.score)) return [];
    const ownScore = best ? best.score : defeat.ownScore;
    return [{ ...defeat, ownScore, rival, run, course: level?.course ?? played }];
  }));
  return found.flat();
}

export async function listRivals(store: Store, playerId: string): Promise<RivalList["rivals"]> {
  return await Promise.all((await rivalsOf(store, playerId)).map(async (rival) => ({
    playerRef: refOf(rival.player.id),
    name: rival.player.name,
    tag: tagOf(rival.player.id),
    racedAt: new Date(rival.at).toISOString(),
    beatenBy: (await challengesFrom(store, playerId, rival))
      .map(({ runId, run: { game }, by, ownScore }) => ({ runId, game, by, ownScore })),
  })));
}

/** A board with only a player and their rivals on it, named or not. It is one page. */
export async function boardAmongRivals(
  { store }: Arcade,
  board: Board,
  playerId: string,
  pay: (rows: number) => void,
): Promise<BoardPage> {
  const [own, rivals] = await Promise.all([findPlayer(store, playerId), rivalsOf(store, playerId)]);
  const players = [...own ? [own] : [], ...rivals.map(({ player }) => player)];
  pay(players.length);
  const bests = await store.getMany(players.map(({ id }) => boardKeys.best(id, board.id)));
  const rows = bests.flatMap(({ value: best }, i) => best ? { best, name: players[i].name } : [])
    .sort((a, b) => placeOf(board, a.best) < placeOf(board, b.best) ? -1 : 1);
  const grades = rows.map(({ best }) => gradeOf(board, best.score));
  const entries = rows.map(({ best, name }, i) => (
    { rank: grades.indexOf(grades[i]) + 1, ...attribute(best, name) }
  ));
  return { entries, total: entries.length, next: null, previous: null };
}

/** Ends a rivalry for both players. `ref` is the other's `playerRef`. */
export async function endRivalry(store: Store, caller: Caller, ref: string): Promise<void> {
  const { playerId } = caller;
  await store.transact(asPlayer(caller), async (tx) => {
    const rivalIds = await tx.unchecked.lastParts(rivalKeys.side(playerId));
    const rivalId = rivalIds.find((id) => refOf(id) === ref);
    const side = rivalId && await tx.get(rivalKeys.side(playerId, rivalId));
    if (!rivalId || !side || side.endedBy) return;
    const ended = { at: tx.now, defeats: [] };
    tx.set(rivalKeys.side(playerId, rivalId), { ...ended, endedBy: "self" });
    tx.set(rivalKeys.side(rivalId, playerId), { ...ended, endedBy: "rival" });
  });
}
