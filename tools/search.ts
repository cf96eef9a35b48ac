// Improves a run by hill-climbing. It is seeded and counts its tries, so it always finds the same run.

import { pilotOf } from "../game/bots.ts";
import type { Game, Round } from "../game/game.ts";
import { fraction, integer, type Random } from "../game/random.ts";
import { type Inputs, type Play, playOut, recording, replay } from "../game/replay.ts";
import { ordinal } from "../game/score.ts";
import { SKILLS } from "../game/skill.ts";

/** So many ticks are played in all, which takes some ten seconds. A bot's tick counts for more. */
const BUDGET_TICKS = 24_000_000;

export function search(game: Game, round: Round, start: Required<Play>): Required<Play> {
  const random = { seed: 1 };
  const ranking = game.mainRanking(round.mode);
  // Ties are taken too, which lets the climb cross flat ground.
  const gradeOf = ({ outcome: { score } }: Required<Play>) =>
    score
      ? ordinal(game, ranking, { ...start.outcome.score, [ranking.field]: score[ranking.field] })
      : Infinity;
  let best = start;
  for (let spent = 0; spent < BUDGET_TICKS;) {
    const byBot = fraction(random) < 0.2;
    const tried = byBot
      ? detour(game, round, best, random)
      : replay(game, round, nudged(best.inputs, game, random));
    spent += tried.state.tick * (byBot ? 6 : 1);
    if (gradeOf(tried) <= gradeOf(best)) best = tried;
  }
  return best;
}

/** Follows a run for a while, presses something at random, and lets the best bot finish. */
function detour(game: Game, round: Round, { inputs, state }: Play, random: Random): Required<Play> {
  const from = integer(random, 0, state.tick);
  const until = from + integer(random, 1, 50);
  const buttons = integer(random, 0, 15);
  const [earlier, bot] = [recording(inputs), pilotOf(game, SKILLS.best, 0)];
  return playOut(game, round, (state) => {
    if (state.tick < from) return earlier(state);
    return state.tick < until ? buttons : bot(state);
  });
}

/** Drops some changes of buttons, alters one, or moves one or all later ones by a few ticks. */
function nudged(inputs: Inputs, { buttons }: Game, random: Random): Inputs {
  const changed: Inputs = inputs.map(([tick, held]) => [tick, held]);
  for (let times = integer(random, 1, 3); times > 0 && changed.length > 0; times--) {
    const i = integer(random, 0, changed.length - 1);
    const shift = integer(random, -4, 4);
    const kind = integer(random, 0, 3);
    if (kind === 0) changed.splice(i, integer(random, 1, 4));
    else if (kind === 1) changed[i][1] = integer(random, 0, 15) & buttons;
    else for (const input of changed.slice(i, kind === 2 ? i + 1 : undefined)) input[0] += shift;
  }
  return changed.filter(([tick]) => tick >= 0).sort((a, b) => a[0] - b[0]);
}
