// What can be wrong with a stored run, wherever it is kept.

import type { Round } from "../game/game.ts";
import { replay } from "../game/replay.ts";
import { sameScore } from "../game/score.ts";
import { courseOfRun, findCourseOf } from "../leaderboard/courses.ts";
import { unpackInputs } from "../leaderboard/packed-inputs.ts";
import type { Run } from "../leaderboard/records.ts";

type Dealt = Round & Pick<Run, "game" | "rulesVersion">;

export function faultInCourse(dealt: Dealt): string | undefined {
  if (findCourseOf(dealt)) return undefined;
  return `this release has no ${dealt.game} ${dealt.mode} under rules ${dealt.rulesVersion}.`;
}

export function faultInReplay(run: Dealt & Pick<Run, "inputs" | "score">): string | undefined {
  const game = findCourseOf(run)?.game;
  if (!game) return faultInCourse(run);
  const { outcome } = replay(game, run, unpackInputs(run.inputs));
  if (!outcome.score || !sameScore(game, outcome.score, run.score)) {
    return `the run replays to ${JSON.stringify(outcome)}, not to its score.`;
  }
}

export function faultInRun(run: Run): string | undefined {
  const isMisdated = findCourseOf(run) && (courseOfRun(run).seeding === "dated") !== !!run.date;
  return isMisdated ? "daily runs, and no others, have a date." : faultInReplay(run);
}
