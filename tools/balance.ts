// Bots and tricks, played many times over. The table and the balance tests both read from here.

import { botPlay } from "../game/bots.ts";
import { fireBot } from "../game/fire/bot.ts";
import { fire } from "../game/fire/mod.ts";
import type { FireState } from "../game/fire/rules.ts";
import { firebreak } from "../game/firebreak/mod.ts";
import { canStep } from "../game/firebreak/rules.ts";
import { homeOn } from "../game/firebreak/state.ts";
import { BRICK, FIRE, neighbour, WOOD } from "../game/forest/board.ts";
import { STEP_TICKS } from "../game/forest/hero.ts";
import { firstStep } from "../game/forest/route.ts";
import { DIRECTIONS, type Game, type Round } from "../game/game.ts";
import { landerBot } from "../game/lander/bot.ts";
import { lander } from "../game/lander/mod.ts";
import { levelOf, type Mode } from "../game/modes.ts";
import { integer, MAX_SEED } from "../game/random.ts";
import type { Ranking, Score } from "../game/ranking.ts";
import { type Inputs, type Play, playOut, replay } from "../game/replay.ts";
import { ordinal, sameScore } from "../game/score.ts";
import { type Skill, SKILLS } from "../game/skill.ts";

/** Plays a round. `attempt` counts from 0, and is its source of variety. */
export type Player = (round: Round, attempt: number) => Pick<Play, "inputs" | "outcome">;

export function bot(game: Game, skill: Skill): Player {
  return (round, attempt) => botPlay(game, round, skill, attempt);
}

/** Touches nothing. In Fire, that is also standing still under the storm. */
export function idle(game: Game): Player {
  return (round) => playOut(game, round, () => 0);
}

/** Keeps to the middle of the cloud, blind to marks and flames. */
export const cloudFollower: Player = (round, attempt) => {
  const pilot = fireBot({ ...SKILLS.best, reactionTicks: Infinity }, attempt);
  return playOut(fire, round, (state: FireState) => pilot({ ...state, burning: 0 }));
};

/** Clears the wood beside each home, the nearest first, and then stands still. */
export const homeCircler: Player = (round) =>
  playOut(firebreak, round, ({ board, hero, homes, tick }) => {
    const isBesideHome = (cell: number) =>
      board[cell] === WOOD && DIRECTIONS.some((side) => {
        const next = neighbour(cell, side);
        return board[next] === BRICK && homeOn(homes, next);
      });
    return tick % STEP_TICKS === 0 ? firstStep(board, hero.cell, isBesideHome) : 0;
  });

/** Plays Firebreak as if it were Fire: runs at the nearest flame, at full speed. */
export const flameChaser: Player = (round) =>
  playOut(firebreak, round, (state) => {
    const { board, hero, burning, tick } = state;
    const isDue = burning > 0 && tick % STEP_TICKS === 0 && canStep(state);
    return isDue ? firstStep(board, hero.cell, (cell) => board[cell] === FIRE) : 0;
  });

/** The share of a bot's rounds whose score would differ, had it stopped for the last third. */
export function lateShare(game: Game, mode: Mode, skill: Skill, attempts: number): number {
  let changed = 0;
  scoresOf(game, mode, (round, attempt) => {
    const play = botPlay(game, round, skill, attempt);
    const stop = Math.floor(play.state.tick * 2 / 3);
    const early: Inputs = [...play.inputs.filter(([tick]) => tick < stop), [stop, 0]];
    if (!sameScore(game, replay(game, round, early).outcome.score!, play.outcome.score!)) changed++;
    return play;
  }, attempts);
  return changed / attempts;
}

/** Flies without error and sinks the last half metre at 1 to 10 cm/s. */
export const hoverer: Player = (round, attempt) => {
  const share = 0.003 + 0.03 * (attempt * 0.618 % 1);
  return playOut(lander, round, landerBot(SKILLS.best, attempt, share));
};

/** The score of each attempt that has one. A level keeps its seed; other modes get new ones. */
export function scoresOf(game: Game, mode: Mode, player: Player, attempts: number): Score[] {
  const random = { seed: 1 };
  return Array.from({ length: attempts }, (_, attempt) => {
    const seed = levelOf(game.levels, mode)?.seed ?? integer(random, 0, MAX_SEED);
    return player({ mode, seed }, attempt).outcome?.score;
  }).filter((score) => score !== undefined);
}

export function medianOf(scores: Score[], field: string): number {
  return scores.map((score) => score[field]).sort((a, b) => a - b)[Math.floor(scores.length / 2)];
}

/** How many of the scores share first place. */
export function tiedAtTop(game: Game, ranking: Ranking, scores: Score[]): number {
  const places = scores.map((score) => ordinal(game, ranking, score));
  return places.filter((place) => place === Math.min(...places)).length;
}
