// A course is what a round is played on: Classic, a built-in or shared level, the daily challenge
// or custom settings, under one version of the rules. Whatever differs between modes is decided
// here, so that no other folder has to compare their names.

import type { Game, GameState } from "./game.ts";
import {
  EVERY_SHARED_MODE,
  type Level,
  levelIdOf,
  levelMode,
  levelOf,
  type Mode,
} from "./modes.ts";
import type { Ranking } from "./ranking.ts";

/** Where a round's seed comes from: the server at random, the level, the date, or the player. */
export type Seeding = "random" | "fixed" | "dated" | "chosen";

export interface Course<State extends GameState = GameState> {
  /** The rules that the course is played under. */
  game: Game<State>;
  mode: Mode;
  /** Its name in full, such as "Level 3, The Fords". */
  label: string;
  /** Its name on a tab, such as "L3". */
  shortLabel: string;
  seeding: Seeding;
  ranked: boolean;
  /** The main ranking, which medals go by, and then the other. */
  rankings: readonly [Ranking, Ranking];
  /** A shared level's course can rank runs without the level. To play one, use `withLevel`. */
  level?: Level;
  /** A built-in level's number, from 1. */
  levelNumber?: number;
  /** The id of a shared level. */
  levelId?: string;
  /** The level that follows this one. */
  next?: Mode;
  /** Whether captions tell a beginner what to do. */
  coached: boolean;
}

type Traits = Pick<
  Course,
  "label" | "shortLabel" | "seeding" | "level" | "levelNumber" | "levelId" | "next"
>;

const OPEN_MODES: Partial<Record<Mode, Traits>> = {
  classic: { label: "Classic", shortLabel: "Classic", seeding: "random" },
  daily: { label: "Daily challenge", shortLabel: "Daily", seeding: "dated" },
  custom: { label: "Custom", shortLabel: "Custom", seeding: "chosen" },
};

const HEAT_GROUNDS: Partial<Record<Seeding, string>> = {
  random: "ground",
  dated: "ground with a twist",
};

/** One version of a game's rules, looked up from a later one. */
export function rulesOf<State extends GameState>(
  game: Game<State>,
  rulesVersion: number,
): Game<State> | undefined {
  if (game.rulesVersion === rulesVersion) return game;
  return game.revises && rulesOf(game.revises.earlier, rulesVersion);
}

export function modesOf(game: Game): Mode[] {
  return ["classic", "daily", ...game.levels.map((_, index) => levelMode(index)), "custom"];
}

/**
 * Finds a mode's course under `rulesVersion`, or under the newest rules. The course takes the
 * version that last changed its results, so it keeps its boards when other modes change.
 */
export function findCourse<State extends GameState>(
  newest: Game<State>,
  mode: string,
  rulesVersion = newest.rulesVersion,
): Course<State> | undefined {
  const game = rulesOf(newest, rulesVersion);
  if (!game || !hasMode(game, mode)) return undefined;
  const traits = OPEN_MODES[mode] ?? levelTraits(game, mode);
  const rules = lastToChange(game, mode);
  const main = rules.mainRanking(mode);
  return {
    ...traits,
    game: rules,
    mode,
    ranked: traits.seeding !== "chosen",
    rankings: [main, rules.rankings[rules.rankings[0].id === main.id ? 1 : 0]],
    coached: mode === levelMode(0),
  };
}

/** Like `findCourse`, but throws if the mode does not exist. */
export function courseOf<State extends GameState>(
  newest: Game<State>,
  mode: Mode,
  rulesVersion = newest.rulesVersion,
): Course<State> {
  const course = findCourse(newest, mode, rulesVersion);
  if (!course) throw new Error(`${newest.title} has no ${mode} under rules ${rulesVersion}.`);
  return course;
}

/** Gives a shared level's course the level itself. */
export function withLevel<State extends GameState>(
  course: Course<State>,
  level: Level | undefined,
): Course<State> {
  return level && course.levelId ? { ...course, level, label: level.name } : course;
}

/** A course as a heat plays it: the same ground for everyone, with no date and no next level. */
export function heatCourse<State extends GameState>(
  course: Course<State>,
  isHostsChoice = false,
): Course<State> {
  const ground = HEAT_GROUNDS[course.seeding];
  const label = ground ? `${isHostsChoice ? "The host’s" : "New"} ${ground}` : course.label;
  return { ...course, label, seeding: "fixed", ranked: true, next: undefined };
}

export function coursesOf<State extends GameState>(game: Game<State>): Course<State>[] {
  return modesOf(game).map((mode) => courseOf(game, mode));
}

/** A mode under each version of the rules that has changed it, the oldest first. */
export function versionsOf<State extends GameState>(
  game: Game<State>,
  mode: Mode,
): Course<State>[] {
  const course = findCourse(game, mode);
  const earlier = course?.game.revises?.earlier;
  return [...earlier ? versionsOf(earlier, mode) : [], ...course ? [course] : []];
}

function hasMode(game: Game, name: string): name is Mode {
  return !!levelIdOf(name) || modesOf(game).some((mode) => mode === name);
}

function levelTraits(game: Game, mode: Mode): Traits {
  const levelId = levelIdOf(mode);
  if (levelId) return { label: "A shared level", shortLabel: "Shared", seeding: "fixed", levelId };
  const level = levelOf(game.levels, mode)!;
  const number = game.levels.indexOf(level) + 1;
  return {
    label: `Level ${number}, ${level.name}`,
    shortLabel: `L${number}`,
    seeding: "fixed",
    level,
    levelNumber: number,
    next: number < game.levels.length ? levelMode(number) : undefined,
  };
}

function lastToChange<State extends GameState>(game: Game<State>, mode: Mode): Game<State> {
  const { revises } = game;
  const listed = levelIdOf(mode) ? EVERY_SHARED_MODE : mode;
  const unchanged = revises && !revises.modes.includes(listed) && hasMode(revises.earlier, mode);
  return unchanged ? lastToChange(revises.earlier, mode) : game;
}

/** The course's ranking with that id, or else its main one. */
export function rankingOf({ rankings }: Course, id?: string | null): Ranking {
  return rankings.find((ranking) => ranking.id === id) ?? rankings[0];
}
