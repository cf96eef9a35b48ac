import { coursesOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import {
  DIRECTIONS,
  type Game,
  LEFT,
  RIGHT,
  type Round,
  TICKS_PER_SECOND,
  toMs,
  UP,
} from "../../game/game.ts";
import { landerBot } from "../../game/lander/bot.ts";
import { lander } from "../../game/lander/mod.ts";
import { levelOf } from "../../game/modes.ts";
import { type Play, playOut, replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { parse } from "../../protocol/fields.ts";
import { ScoreRequest } from "../../protocol/requests.ts";
import { packInputs } from "../../server/runs/packed-inputs.ts";
import { ms, percentile, type Row, timed, times, whole } from "./row.ts";

/** Changes its buttons on every tick, and lets the fire spread. */
function busyInForest(round: Round, game: Game): Play {
  return playOut(game, round, ({ tick }) => DIRECTIONS[tick % 4]);
}

/** Changes its buttons on every tick, and lands only as time runs out. */
function busyLander(round: Round): Play {
  const bot = landerBot(SKILLS.best, 0);
  return playOut(lander, round, (state) => {
    if (state.tick > lander.maxTicks - 15 * TICKS_PER_SECOND) return bot(state);
    return (state.ship.vy < 0 ? UP : 0) | (state.tick % 2 ? LEFT : RIGHT);
  });
}

export const CASES: { game: Game; busy(round: Round, game: Game): Play; target: number }[] = [
  { game: fire, busy: busyInForest, target: 10_000 },
  { game: firebreak, busy: busyInForest, target: 5_000 },
  { game: lander, busy: busyLander, target: 10_000 },
];

/** From the request's text to the run as it is stored. */
async function costOf(game: Game, round: Round, { inputs }: Play): Promise<number> {
  const body = JSON.stringify({ ticket: "", inputs });
  const verify = () =>
    packInputs(replay(game, round, parse(ScoreRequest, JSON.parse(body)).inputs).inputs);
  const samples: number[] = [];
  for (let i = 0; i < 101; i++) samples.push(await timed(verify));
  return percentile(samples, 0.5);
}

export async function* benchVerifying(): AsyncGenerator<Row> {
  for (const { game, busy, target } of CASES) {
    let worst = { cost: 0, playMs: 0, mode: "" };
    for (const { mode } of coursesOf(game).filter(({ ranked }) => ranked)) {
      const round = { mode, seed: levelOf(game.levels, mode)?.seed ?? 1 };
      const play = busy(round, game);
      const cost = play.outcome?.score ? await costOf(game, round, play) : 0;
      if (cost > worst.cost) {
        worst = {
          cost,
          playMs: toMs(play.state.tick),
          mode,
        };
      }
    }
    yield {
      what: `${game.title}: verifying the costliest run (${worst.mode})`,
      ours: ms(worst.cost),
      baseline: `${(worst.playMs / 1000).toFixed(0)} s to play`,
      result: `${times(worst.playMs / worst.cost)} faster`,
      target: `${whole(target)}×`,
      met: worst.playMs / worst.cost >= target,
    };
  }
}
