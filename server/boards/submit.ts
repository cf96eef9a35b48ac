// The public boards as the destination of a run.

import { dateOf } from "../../protocol/calendar.ts";
import type { ScoreRequest } from "../../protocol/requests.ts";
import type { Standing } from "../../protocol/responses.ts";
import type { Claims } from "../../protocol/ticket.ts";
import type { Sender } from "../identity/actor.ts";
import { cleanName } from "../identity/names.ts";
import { newPlayer, wasTakenAway, withName } from "../identity/player.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { levelPlayed, refuseUnlessUnderWay } from "../levels/catalogue.ts";
import { type Accepted, acceptRun, type Destination } from "../runs/accept.ts";
import { countedAs, countPlay } from "../runs/activity.ts";
import { courseOfRun } from "../runs/courses.ts";
import { groundOf } from "../runs/tickets.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Arcade } from "./arcade.ts";
import { addRuns } from "./bests.ts";
import { beats, boardsFor } from "./boards.ts";
import { changePlayer } from "./listing.ts";
import { readProgress } from "./progress.ts";
import { type Best, boardKeys, RECENT_RUNS, type Run, type RunSummary } from "./records.ts";
import { standingsFor } from "./standings.ts";

/** Adds the work of a later feature to the commit that stores a run. */
type Alongside = (tx: Transaction, run: Run) => void;

export function submitRun(
  arcade: Arcade,
  sender: Sender,
  submission: ScoreRequest,
  alongside?: Alongside,
): Promise<Accepted> {
  return acceptRun(
    arcade,
    sender,
    submission,
    (claims) => onBoards(arcade, claims, submission, alongside),
  );
}

async function onBoards(
  arcade: Arcade,
  claims: Claims,
  submission: ScoreRequest,
  alongside?: Alongside,
): Promise<Destination<Run>> {
  const { game, mode, rulesVersion, issuedAt, bot, unranked } = claims;
  const course = courseOfRun(claims);
  const date = course.seeding === "dated" && (unranked?.date || dateOf(issuedAt));
  const ground = date && groundOf(await arcade.keyring.current(), course.game, date, claims.seed);
  const marks = {
    ...date && { date },
    ...ground && { ground },
    ...bot && { bot },
    ...unranked && { unranked: true as const },
  };
  const level = await levelPlayed(arcade.store, mode);
  /** What the last attempt read, so that the receipt need not read it again. */
  let known: { player: Player | null; bests?: Best[] };

  return {
    shared: level?.record,
    key: boardKeys.run(claims.runId),

    async admit(tx, playerId, { at, beganAt }) {
      // These are the run's boards unless the admin has stepped in, so one read is enough.
      const likely = boardsFor({ game, mode, rulesVersion, at, ...marks });
      const [recent] = await tx.getUnder(playerKeys.player(playerId), [
        boardKeys.recent(playerId),
        boardKeys.days(playerId, game),
        ...likely.map((board) => boardKeys.best(playerId, board.id)),
      ]);
      known = { player: await tx.get(playerKeys.player(playerId)) };
      if (level && level.state !== "open") {
        refuseUnlessUnderWay(level, beganAt, recent?.find((run) => run.mode === mode)?.at);
      }
    },

    async keep(tx, playerId, played) {
      const old = known.player;
      const player = withName(old ?? newPlayer(playerId), nameFor(old, submission), played.at);
      const run: Run = { ...played, playerId, ...marks };
      const tied = await tiedBoardsOf(tx, run, player);
      if (tied.length > 0) run.tied = tied;
      await changePlayer(tx, player);
      const bests = await addRuns(tx, player, [run]);
      countPlay(tx, run, bot || player.bot ? "bots" : await firstsOf(tx, run));
      // A player's first name starts a job that relists their bests, so `bests` would be stale.
      known = { player, bests: tx.started.length === 0 ? bests : undefined };
      alongside?.(tx, run);
      return run;
    },

    async receiptFor(run) {
      const [{ ranks: standings, listed }, progress] = await Promise.all([
        standingsFor(arcade.store, run, known.player, known.bests),
        readProgress(arcade, run.playerId, course),
      ]);
      const ranks = standings.map((standing): Standing => {
        const { runId, by, period } = standing;
        const wasTied = runId === run.id && run.tied?.includes(`${by} ${period}`);
        return wasTied ? { ...standing, onTieBreak: true } : standing;
      });
      const personalBest = ranks.some(({ period, runId }) => period !== "week" && runId === run.id);
      const receipt = { runId: run.id, score: run.score, ranks, personalBest, listed, progress };
      return { ...receipt, bot: run.bot ?? known.player?.bot };
    },
  };
}

/**
 * The boards, as "ranking period", on which a run beats its player's best only on a tie-break. They
 * are stored with the run, since a repeated request could not work them out.
 */
async function tiedBoardsOf(tx: Transaction, run: Run, player: Player): Promise<string[]> {
  const boards = boardsFor(run, player);
  const keys = boards.map(({ id }) => boardKeys.best(player.id, id));
  const bests = await tx.getUnder(playerKeys.player(player.id), keys);
  return boards.filter((board, i) => {
    const { field } = board.ranking;
    return bests[i]?.score[field] === run.score[field] && beats(board, run, bests[i]);
  }).map(({ ranking, period }) => `${ranking.id} ${period.kind}`);
}

function nameFor(player: Player | null, { name, nameless }: ScoreRequest): string {
  const given = name === undefined ? undefined : cleanName(name);
  if (given && !wasTakenAway(player, given)) return given;
  return player?.name || (nameless ? "" : cleanName(""));
}

/** The player counters that a run adds to: those in which it is its player's first that day. */
async function firstsOf(tx: Transaction, { playerId, game, mode, at }: Run): Promise<string[]> {
  const thatDay = (runs: RunSummary[]) => runs.filter((other) => dateOf(other.at) === dateOf(at));
  const isAlike = (other: RunSummary) =>
    other.game === game && countedAs(other.mode) === countedAs(mode);
  const [recent] = await tx.getUnder(playerKeys.player(playerId), [boardKeys.recent(playerId)]);
  let earlier = thatDay(recent ?? []);
  if (earlier.length === RECENT_RUNS && !earlier.some(isAlike)) {
    earlier = [...earlier, ...thatDay(await tx.unchecked.values(boardKeys.played(playerId, game)))];
  }
  const hasPlayed = {
    players: earlier.some((other) => !other.bot),
    [`players ${game}`]: earlier.some((other) => !other.bot && other.game === game),
    [`players ${game} ${countedAs(mode)}`]: earlier.some((other) => !other.bot && isAlike(other)),
  };
  return Object.keys(hasPlayed).filter((name) => !hasPlayed[name]);
}
