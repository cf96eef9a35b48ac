import type { Course } from "../game/course.ts";
import { TICKS_PER_SECOND } from "../game/game.ts";
import { medalGhosts } from "../game/ghosts.ts";
import { replay } from "../game/replay.ts";
import { sameScore } from "../game/score.ts";
import { dateOf } from "../protocol/calendar.ts";
import { Problem } from "../protocol/problem.ts";
import type { ScoreRequest } from "../protocol/requests.ts";
import type { Receipt } from "../protocol/responses.ts";
import { type Claims, TICKET_LIFE_MS } from "../protocol/ticket.ts";
import type { Arcade } from "./arcade.ts";
import type { PayForStorage } from "./capacity.ts";
import { courseOfRun } from "./courses.ts";
import { cleanName } from "./names.ts";
import { packInputs } from "./packed-inputs.ts";
import { readProgress } from "./progress.ts";
import { keys, type Player, type Run } from "./records.ts";
import { addRun } from "./run-commits.ts";
import { standingsFor } from "./standings.ts";
import { readTicket } from "./tickets.ts";

/** The clocks of the server that issued a ticket and the one that takes it back may differ. */
const CLOCK_SKEW_MS = 500;

/** Replays a run and stores the server's own result. `created` is false for a repeated request. */
export async function submitRun(
  arcade: Arcade,
  playerId: string | undefined,
  submission: ScoreRequest,
  pay?: PayForStorage,
): Promise<{ receipt: Receipt; created: boolean }> {
  const claims = await readTicket(arcade, submission.ticket);
  if (claims.playerId !== playerId) {
    throw new Problem(
      "bad-ticket",
      "That ticket was issued to another player. Allow cookies, and send the one it came with.",
    );
  }
  const at = arcade.now();
  // A run whose answer was lost on the way can be asked about for longer than its ticket lasts.
  const expired = at - claims.issuedAt > TICKET_LIFE_MS;
  if (expired && !(await arcade.store.get(keys.run(claims.runId))).value) {
    throw new Problem("ticket-expired", "The ticket is over 24 hours old. Play a new round.");
  }
  const course = courseOfRun(claims);
  const run = await verify(arcade, course, claims, submission, at);
  // Every page that races one is sent its inputs.
  if (medalGhosts(course).some(({ inputs }) => inputs === run.inputs)) {
    throw new Problem("copied-run", "That is the run of one of the medal bots. Play your own.");
  }
  const { stored, created } = await addRun(arcade.store, run, naming(submission), { pay });
  if (stored.inputs !== run.inputs) throw spent();

  const [{ ranks, listed }, progress] = await Promise.all([
    standingsFor(arcade.store, stored),
    readProgress(arcade, playerId, course),
  ]);
  const personalBest = ranks.some(({ period, runId }) => period !== "week" && runId === stored.id);
  const receipt = { runId: stored.id, score: stored.score, ranks, personalBest, listed, progress };
  return { receipt, created };
}

function naming({ name, nameless }: ScoreRequest): (player: Player | null) => string {
  const given = name === undefined ? undefined : cleanName(name);
  return (player) => given ?? (player?.name || (nameless ? "" : cleanName("")));
}

async function verify(
  arcade: Arcade,
  { game, seeding }: Course,
  claims: Claims,
  submission: ScoreRequest,
  at: number,
): Promise<Run> {
  const { runId, playerId, mode, seed, rulesVersion, issuedAt } = claims;
  const { outcome, inputs, state } = replay(game, claims, submission.inputs);
  const packed = packInputs(inputs);
  const refusal = async (problem: Problem) => {
    // That the ticket is spent matters more than what else is wrong with a second run on it.
    const { value: first } = await arcade.store.get(keys.run(runId));
    return first && first.inputs !== packed ? spent() : problem;
  };

  const { score } = outcome;
  if (!score) {
    throw await refusal(new Problem("no-score", `${outcome.failure} Only a score is ranked.`));
  }
  if (submission.score && !sameScore(game, score, submission.score)) {
    const detail = `The inputs replay to ${JSON.stringify(score)}, not to the score sent. ` +
      "Send the inputs exactly as they were played.";
    throw await refusal(new Problem("wrong-score", detail));
  }
  const playMs = state.tick * 1000 / TICKS_PER_SECOND;
  if (at - issuedAt + CLOCK_SKEW_MS < playMs) {
    const detail = `This run takes ${(playMs / 1000).toFixed(1)} s to play, and it arrived ` +
      "sooner than that after its ticket. Send it when it has been played.";
    const headers = { "retry-after": String(Math.ceil((playMs - (at - issuedAt)) / 1000)) };
    throw await refusal(new Problem("too-soon", detail, headers));
  }
  const date = seeding === "dated" ? { date: dateOf(issuedAt) } : {};
  const run = { id: runId, playerId, game: game.id, mode, ...date, score, at };
  return { ...run, seed, rulesVersion, inputs: packed };
}

function spent(): Problem {
  return new Problem("ticket-spent", "That ticket was spent on another run. Ask for a new one.");
}
