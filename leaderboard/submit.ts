import { type Game, TICKS_PER_SECOND } from "../game/game.ts";
import { findGame } from "../game/registry.ts";
import { type Inputs, replay } from "../game/replay.ts";
import { sameScore, type Score } from "../game/score.ts";
import type { Arcade } from "./arcade.ts";
import { dateOf } from "../protocol/calendar.ts";
import { addRun } from "./run-commits.ts";
import { cleanName } from "./names.ts";
import { Problem } from "../protocol/problem.ts";
import { keys, packInputs, type Run } from "./records.ts";
import { type Standing, standingsFor } from "./standings.ts";
import { type Claims, readTicket, TICKET_LIFE_MS } from "./tickets.ts";

/** The clocks of the server that issued a ticket and the one that takes it back may differ. */
const CLOCK_SKEW_MS = 500;

export interface Submission {
  ticket: string;
  /** May be left out by a player who already has one. */
  name?: string;
  inputs: Inputs;
  score?: Score;
}

export interface Receipt {
  runId: string;
  score: Score;
  ranks: Standing[];
  /** Whether this run is the player's best in either ranking: of all time, or of a daily's date. */
  personalBest: boolean;
}

/** Replays a run and stores the server's own result. `created` is false for a repeated request. */
export async function submitRun(
  arcade: Arcade,
  playerId: string | undefined,
  submission: Submission,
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
  const game = findGame(claims.game, claims.rulesVersion);
  if (!game) {
    throw new Problem("old-rules", "The rules have changed since this round. Reload the page.");
  }

  const run = await verify(arcade, game, claims, submission, at);
  const name = submission.name === undefined ? undefined : cleanName(submission.name);
  const { stored, created } = await addRun(
    arcade.store,
    run,
    (player) => name ?? player?.name ?? cleanName(""),
  );
  if (stored.inputs !== run.inputs) throw spent();

  const ranks = await standingsFor(arcade.store, stored);
  const personalBest = ranks.some(({ period, runId }) => period !== "week" && runId === stored.id);
  return { receipt: { runId: stored.id, score: stored.score, ranks, personalBest }, created };
}

async function verify(
  arcade: Arcade,
  game: Game,
  claims: Claims,
  submission: Submission,
  at: number,
): Promise<Run> {
  const { runId, playerId, mode, seed, rulesVersion, issuedAt } = claims;
  const { outcome, inputs, state } = replay(game, claims, submission.inputs);
  const packed = packInputs(inputs);
  const refusal = async (problem: Problem) => {
    // That the ticket is spent matters more than what else is wrong with a second run on it.
    const { value: first } = await arcade.store.get<Run>(keys.run(runId));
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
    throw await refusal(new Problem("too-soon", detail));
  }
  const date = mode === "daily" && { date: dateOf(issuedAt) };
  const run = { id: runId, playerId, game: game.id, mode, ...date, score, at };
  return { ...run, seed, rulesVersion, inputs: packed };
}

function spent(): Problem {
  return new Problem("ticket-spent", "That ticket was spent on another run. Ask for a new one.");
}
