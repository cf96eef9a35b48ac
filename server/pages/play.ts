// All that a game page arrives with, so that its first round needs no further request.

import type { Ghost, Setup } from "../../client/setup.ts";
import { modeName, scoreText } from "../../components/labels.ts";
import type { Game } from "../../game/game.ts";
import { levelOf, type Mode } from "../../game/modes.ts";
import type { Arcade } from "../../leaderboard/arcade.ts";
import { dateOf, msUntilTomorrow } from "../../protocol/calendar.ts";
import { findPlayer } from "../../leaderboard/players.ts";
import { mainBoard, readStreak } from "../../leaderboard/progress.ts";
import { findRun, type PublicRun } from "../../leaderboard/runs.ts";
import { bestOf, leaderOf } from "../../leaderboard/standings.ts";
import { issueTicket, randomSeed } from "../../leaderboard/tickets.ts";
import { type Handlers, type Head, only } from "../context.ts";
import { welcome } from "../cookie.ts";
import { unlessDown } from "../errors.ts";
import { type AskedRound, readRound } from "./asked-round.ts";

export function playHandler(game: Game, tagline: string): Handlers<Setup> {
  return only({
    async GET(ctx) {
      const { arcade } = ctx.state.site;
      const playerId = await welcome(ctx);
      const asked = readRound(game, ctx.url.searchParams);
      const wanted = ctx.url.searchParams.get("ghost");
      const run = wanted && await unlessDown(findGhost(arcade, playerId, game, asked.mode, wanted));
      const round = run ? roundOfGhost(arcade, asked, run) : asked;
      if (wanted && !run) round.notices.push("There is no such run to race, so you play alone.");

      const setup = await setUp(arcade, playerId, game, round);
      if (run) setup.ghost = ghostOf(run, wanted === "best");
      ctx.state.head = run ? challengeHead(game, run) : {
        title: `${game.title}: ${modeName(game, round.mode)}`,
        description: levelOf(game.levels, round.mode)?.idea ?? tagline,
        fullWindow: true,
      };
      return { data: setup };
    },
  });
}

async function setUp(
  arcade: Arcade,
  playerId: string,
  game: Game,
  { mode, seed, settings, notices }: AskedRound,
): Promise<Setup> {
  const fallbackSeed = seed ?? levelOf(game.levels, mode)?.seed ?? randomSeed();
  const setup = { mode, seed: fallbackSeed, settings, notices };
  if (mode === "custom" || seed !== undefined) return { ...setup, ranked: false };
  const [ticket, player, best, streak] = await Promise.all([
    unlessDown(issueTicket(arcade, playerId, game, mode)),
    unlessDown(findPlayer(arcade.store, playerId)),
    unlessDown(bestOf(arcade.store, playerId, mainBoard(arcade, game, mode))),
    mode === "daily" ? unlessDown(readStreak(arcade, playerId, game)) : undefined,
  ]);
  const daily = mode === "daily"
    ? { streak: streak ?? 0, msLeft: msUntilTomorrow(arcade.now()) }
    : undefined;
  return { ...setup, ranked: true, ticket, named: !!player?.name, best: best?.score, daily };
}

/** `wanted` is a run's id, "best" or "leader". */
async function findGhost(
  arcade: Arcade,
  playerId: string,
  game: Game,
  mode: Mode,
  wanted: string,
): Promise<PublicRun | undefined> {
  const { store } = arcade;
  let runId: string | undefined = wanted;
  if (mode !== "custom") {
    const board = mainBoard(arcade, game, mode);
    if (wanted === "best") runId = (await bestOf(store, playerId, board))?.id;
    if (wanted === "leader") runId = (await leaderOf(store, board))?.id;
  }
  const run = runId ? await findRun(store, runId) : undefined;
  return run?.game === game.id && run.rulesVersion === game.rulesVersion ? run : undefined;
}

/** A race is on the ghost's ground. It is ranked only where a ticket would deal that same round. */
function roundOfGhost(arcade: Arcade, asked: AskedRound, run: PublicRun): AskedRound {
  const dealt = run.mode === "daily" ? run.date === dateOf(arcade.now()) : run.mode !== "classic";
  const ranked = dealt && asked.seed === undefined;
  return { mode: run.mode, seed: ranked ? undefined : run.seed, notices: asked.notices };
}

function ghostOf({ name, seed, inputs, score }: PublicRun, own: boolean): Ghost {
  return { name, seed, inputs, score, own };
}

function challengeHead(game: Game, run: PublicRun): Head {
  return {
    title: `Beat ${run.name} at ${game.title}`,
    description: `${modeName(game, run.mode)}: ${scoreText(game, run.mode, run.score)}. ` +
      "Race their ghost.",
    fullWindow: true,
  };
}
