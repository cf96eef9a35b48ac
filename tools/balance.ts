// Bots and tricks, played many times over. The table and the balance tests both read from here.

import { botPlay } from "../game/bots.ts";
import { fireBot } from "../game/fire/bot.ts";
import { fire } from "../game/fire/mod.ts";
import type { FireState } from "../game/fire/rules.ts";
import type { Game, Round } from "../game/game.ts";
import { landerBot } from "../game/lander/bot.ts";
import { lander } from "../game/lander/mod.ts";
import { levelOf, type Mode } from "../game/modes.ts";
import { integer, MAX_SEED } from "../game/random.ts";
import { type Play, playOut } from "../game/replay.ts";
import { ordinal, type Ranking, type Score } from "../game/score.ts";
import { type Skill, SKILLS } from "../game/skill.ts";

/** Plays a round. `attempt` counts from 0, and is its source of variety. */
export type Player = (round: Round, attempt: number) => Pick<Play, "inputs" | "outcome">;

export function bot(game: Game, skill: Skill): Player {
  return (round, attempt) => botPlay(game, round, skill, attempt);
}

/** A firefighter starts under the cloud, so this is also standing still under the storm. */
export const idle: Player = (round) => playOut(fire, round, () => 0);

/** Keeps to the middle of the cloud, blind to marks and flames. */
export const cloudFollower: Player = (round, attempt) => {
  const pilot = fireBot({ ...SKILLS.best, reactionTicks: Infinity }, attempt);
  return playOut(fire, round, (state: FireState) => pilot({ ...state, burning: 0 }));
};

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

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function medianOf(scores: Score[], field: string): number {
  return median(scores.map((score) => score[field]));
}

/** How many of the scores share first place. */
export function tiedAtTop(game: Game, ranking: Ranking, scores: Score[]): number {
  const places = scores.map((score) => ordinal(game, ranking, score));
  return places.filter((place) => place === Math.min(...places)).length;
}
