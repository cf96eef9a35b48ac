import { dateOf } from "../protocol/calendar.ts";
import type { ScoreRequest } from "../protocol/requests.ts";
import type { Receipt } from "../protocol/responses.ts";
import type { Arcade } from "./arcade.ts";
import type { PayForStorage } from "./capacity.ts";
import { courseOfRun } from "./courses.ts";
import { judge, refuseIfAnother } from "./judge.ts";
import { cleanName } from "./names.ts";
import { wasTakenAway } from "./players.ts";
import { readProgress } from "./progress.ts";
import { keys, type Player } from "./records.ts";
import { type Added, addRun } from "./run-commits.ts";
import { standingsFor } from "./standings.ts";
import { readOwnTicket, type Sender } from "./tickets.ts";

export interface Submitted {
  receipt: Receipt;
  /** It is false for a repeated request. */
  created: boolean;
}

/** Replays a run and stores the server's own result. */
export async function submitRun(
  arcade: Arcade,
  sender: Sender,
  submission: ScoreRequest,
  pay?: PayForStorage,
): Promise<Submitted> {
  const { claims, allowed } = await readOwnTicket(arcade, sender, submission.ticket);
  const { runId: id, playerId, game, mode, seed, rulesVersion, issuedAt } = claims;
  const at = arcade.now();
  const course = courseOfRun(claims);
  const judged = judge(course, claims, submission, at);

  const keep = async (): Promise<Added> => {
    if (judged.fault) {
      await allowed;
      const [first, player] = await arcade.store.getMany([keys.run(id), keys.player(playerId)]);
      if (!first.value) throw judged.fault;
      return { stored: first.value, created: false, player: player.value };
    }
    const date = course.seeding === "dated" ? { date: dateOf(issuedAt) } : {};
    const run = {
      id,
      playerId,
      game,
      mode,
      ...date,
      at,
      seed,
      rulesVersion,
      ...judged,
      ...claims.bot && { bot: claims.bot },
    };
    return await addRun(arcade.store, run, naming(submission), { pay, allowed });
  };
  const { stored, created, player, bests } = await keep();
  refuseIfAnother(stored, judged);

  const [{ ranks, listed }, progress] = await Promise.all([
    standingsFor(arcade.store, stored, player, bests),
    readProgress(arcade, playerId, course),
  ]);
  const personalBest = ranks.some(({ period, runId }) => period !== "week" && runId === id);
  const receipt = { runId: id, score: stored.score, ranks, personalBest, listed, progress };
  return { receipt: { ...receipt, bot: stored.bot ?? player?.bot }, created };
}

function naming({ name, nameless }: ScoreRequest): (player: Player | null) => string {
  const given = name === undefined ? undefined : cleanName(name);
  return (player) =>
    given && !wasTakenAway(player, given) ? given : player?.name || (nameless ? "" : cleanName(""));
}
