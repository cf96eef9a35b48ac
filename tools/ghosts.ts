// Makes the medal ghosts of each level that has none: `deno task ghosts [GAME]`.

import { botPlay } from "../game/bots.ts";
import { type Course, coursesOf } from "../game/course.ts";
import { highestWon, prizesOf } from "../game/medals.ts";
import { MEDALS } from "../game/modes.ts";
import { GAMES } from "../game/registry.ts";
import type { Play } from "../game/replay.ts";
import { ordinal } from "../game/score.ts";
import { SKILLS } from "../game/skill.ts";
import { packInputs } from "../server/runs/packed-inputs.ts";
import { search } from "./search.ts";

const CANDIDATES = 400;
/** The slowest candidates are this many times as far from the best bot as the weak one is. */
const WEAKEST = 1.4;

/** Runs by bots of every skill, the best first. */
function candidates({ game, mode, level, rankings: [main] }: Course): Required<Play>[] {
  const { reactionTicks, paceTicks, error } = SKILLS.weak;
  const plays = Array.from({ length: CANDIDATES }, (_, i) => {
    const share = WEAKEST * i / CANDIDATES;
    const skill = {
      reactionTicks: Math.round(share * reactionTicks),
      paceTicks: 1 + Math.round(share * (paceTicks - 1)),
      error: share * error,
    };
    return botPlay(game, { mode, seed: level!.seed }, skill, i);
  });
  const grade = ({ outcome }: Required<Play>) => ordinal(game, main, outcome.score!);
  return plays.filter(({ outcome }) => outcome.score).sort((a, b) => grade(a) - grade(b));
}

for (const game of GAMES.filter(({ id }) => id === (Deno.args[0] ?? id))) {
  const file = new URL(`../game/${game.id}/ghosts.json`, import.meta.url);
  const ghosts = JSON.parse(Deno.readTextFileSync(file));
  for (const course of coursesOf(game)) {
    const { mode, level, rankings: [{ field }] } = course;
    if (!level || ghosts[mode]) continue;
    const plays = candidates(course);
    // Each is the run that only just wins its medal, so that to beat it is to win that medal.
    const chosen = MEDALS.map((medal) => {
      const play = plays.findLast(({ outcome }) =>
        highestWon(prizesOf(course, level.seed, outcome.score).slice(0, MEDALS.length)) === medal
      );
      if (!play) throw new Error(`No bot's run of ${game.id} ${mode} wins just ${medal}.`);
      return play;
    });
    chosen.push(search(course.game, { mode, seed: level.seed }, plays[0]));
    ghosts[mode] = chosen.map(({ inputs, outcome }) => (
      { score: outcome.score, inputs: packInputs(inputs) }
    ));
    console.log(game.id, mode, ...chosen.map(({ outcome }) => outcome.score![field]));
    Deno.writeTextFileSync(file, `${JSON.stringify(ghosts, null, 2)}\n`);
  }
}
