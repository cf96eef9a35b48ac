// Checks that a submitted run is believable, wherever it is to be ranked.

import type { Course } from "../../game/course.ts";
import type { Settings } from "../../game/dials.ts";
import { toMs } from "../../game/game.ts";
import { medalGhosts } from "../../game/ghosts.ts";
import type { Design } from "../../game/modes.ts";
import type { Score } from "../../game/ranking.ts";
import { replay } from "../../game/replay.ts";
import { sameScore } from "../../game/score.ts";
import { Problem } from "../../protocol/problem.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import { type Claims, TICKET_LIFE_MS } from "../../protocol/ticket.ts";
import { packInputs } from "./packed-inputs.ts";

/** The clocks of the server that issued a ticket and the one that takes it back may differ. */
const CLOCK_SKEW_MS = 500;

/** A run's packed, canonical `inputs`, with either a score to store or a fault. */
export type Judged =
  & { inputs: string; playMs: number }
  & ({ score: Score; fault?: never } | { score?: never; fault: Problem });

/** What judging needs to know of a shared level. With no author, its proof is a bot's run. */
export interface SharedGround {
  design: Design;
  authorId?: string;
  proof?: { inputs: string };
}

/** Replays and checks a submission. `at` is when it arrived. */
export function judge(
  course: Course,
  claims: Claims & { settings?: Settings; shared?: SharedGround },
  submission: ScoreRequest,
  at: number,
): Judged {
  const { shared } = claims;
  const round = { ...claims, level: shared?.design };
  const { outcome, inputs: played, state } = replay(course.game, round, submission.inputs);
  const inputs = packInputs(played);
  const playMs = toMs(state.tick);
  const refuse = (...reason: ConstructorParameters<typeof Problem>) => (
    { inputs, playMs, fault: new Problem(...reason) }
  );
  const ageMs = at - claims.issuedAt;
  if (ageMs > TICKET_LIFE_MS) {
    return refuse("ticket-expired", "The ticket is over 24 hours old. Play a new round.");
  }
  const { score } = outcome;
  if (!score) return refuse("no-score", `${outcome.failure} Only a score is ranked.`);
  if (submission.score && !sameScore(course.game, score, submission.score)) {
    const detail = `The inputs replay to ${JSON.stringify(score)}, not to the score sent. ` +
      "Send the inputs exactly as they were played.";
    return refuse("wrong-score", detail);
  }
  if (ageMs + CLOCK_SKEW_MS < playMs) {
    const detail = `This run takes ${(playMs / 1000).toFixed(1)} s to play, and it arrived ` +
      "sooner than that after its ticket. Send it when it has been played.";
    return refuse("too-soon", detail, { "retry-after": `${Math.ceil((playMs - ageMs) / 1000)}` });
  }
  // Anyone can copy a bot's ghost, since every page that races one is sent its inputs.
  const botRuns = shared && !shared.authorId ? [shared.proof] : medalGhosts(course);
  if (botRuns.some((run) => run?.inputs === inputs)) {
    return refuse("copied-run", "That is the run of one of the medal bots. Play your own.");
  }
  return { inputs, playMs, score };
}
