// An author's own run proves that a level can be played, and sets its medals.

import { courseOf } from "./course.ts";
import { craftOf } from "./designs.ts";
import type { Game, Outcome, Round } from "./game.ts";
import { type Design, type Level, LEVEL_ID_LENGTH, sharedMode } from "./modes.ts";
import { mix } from "./range.ts";
import type { Ranking, Score } from "./ranking.ts";
import { replay } from "./replay.ts";

/** The mode of a level that has no id yet. */
export const DRAFT_MODE = sharedMode("0".repeat(LEVEL_ID_LENGTH));

/** How far bronze, silver and gold lie on the way from doing nothing to the author's score. */
const SHARES = [0.15, 0.5, 0.85];
/** Silver and gold allow this many times the author's time. Any landing is bronze. */
const SLACKS = [Infinity, 1.6, 1.2];

export type Marks = Required<Pick<Level, "medals" | "platinum">>;
export type Proof =
  | { marks: Marks; score: Score; shortfall?: never }
  | { marks?: never; score?: never; shortfall: string };

export function draftRound(design: Design): Round {
  return { mode: DRAFT_MODE, seed: design.seed, level: design };
}

/** Sets a level's medals from the outcome of its author's run. Platinum is the author's score. */
export function proofOf(game: Game, design: Design, { score, failure }: Outcome): Proof {
  if (!score) return { shortfall: failure };
  const [main] = courseOf(game, DRAFT_MODE).rankings;
  const own = score[main.field];
  const { clearLead } = craftOf(game);
  if (clearLead === undefined) {
    const marks = SLACKS.map((slack, i) => Math.min(own * slack, mix(main.max, own, i / 3)));
    return { score, marks: { medals: rounded(main, marks), platinum: own } };
  }
  const idle = replay(game, draftRound(design), []).outcome.score![main.field];
  if (own < idle + clearLead) {
    const said = (value: number) =>
      `${Number(value.toFixed(main.decimals))} ${main.unit || main.gloss}`;
    const needed = idle + clearLead;
    const advice = needed > main.max ? "Make the level harder." : `You need ${said(needed)}.`;
    return {
      shortfall: `This run scores ${said(own)}, and doing nothing scores ${said(idle)}. ${advice}`,
    };
  }
  const [bronze, ...higher] = SHARES.map((share) => mix(idle, own, share));
  // An expert's run must not put bronze out of a beginner's reach.
  const marks = [Math.min(bronze, idle + clearLead), ...higher];
  return { score, marks: { medals: rounded(main, marks), platinum: own } };
}

/** Rounds each medal's score to the easier side, so that the author's run wins them all. */
function rounded({ better, decimals }: Ranking, [bronze, silver, gold]: number[]): Marks["medals"] {
  const steps = decimals > 0 ? 10 : 1;
  const round = (mark: number) =>
    (better === "more" ? Math.floor : Math.ceil)(mark * steps) / steps;
  return [round(bronze), round(silver), round(gold)];
}
