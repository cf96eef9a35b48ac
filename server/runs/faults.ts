// Checks a stored run, from a board or a heat, and says what is wrong with it.

import type { Round } from "../../game/game.ts";
import { replay } from "../../game/replay.ts";
import { sameScore } from "../../game/score.ts";
import { findCourseOf } from "./courses.ts";
import { unpackInputs } from "./packed-inputs.ts";
import type { Played } from "./records.ts";

type Dealt = Round & Pick<Played, "game" | "rulesVersion">;

export function faultInCourse(dealt: Dealt): string | undefined {
  if (findCourseOf(dealt)) return undefined;
  return `this release has no ${dealt.game} ${dealt.mode} under rules ${dealt.rulesVersion}.`;
}

export function faultInReplay(run: Dealt & Pick<Played, "inputs" | "score">): string | undefined {
  const { game, levelId } = findCourseOf(run) ?? {};
  if (!game) return faultInCourse(run);
  if (levelId && !run.level) return `its level, ${levelId}, is missing.`;
  const { outcome } = replay(game, run, unpackInputs(run.inputs));
  if (!outcome.score || !sameScore(game, outcome.score, run.score)) {
    return `the run replays to ${JSON.stringify(outcome)}, not to its score.`;
  }
}
