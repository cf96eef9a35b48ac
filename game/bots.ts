// The bots are kept out of the registry, so that a page which only plays the games loads none.

import { fireBot } from "./fire/bot.ts";
import { firebreakBot } from "./firebreak/bot.ts";
import type { Game, GameState, Round } from "./game.ts";
import { landerBot } from "./lander/bot.ts";
import { type GameId, idOf } from "./registry.ts";
import { type Pilot, type Play, playOut } from "./replay.ts";
import { type Skill, SKILLS } from "./skill.ts";

const BOTS: Record<GameId, (skill: Skill, luck: number) => Pilot<never>> = {
  fire: fireBot,
  firebreak: firebreakBot,
  lander: landerBot,
};

/** `luck` seeds the bot's own mistakes. */
export function pilotOf<State extends GameState>(
  game: Game<State>,
  skill: Skill,
  luck: number,
): Pilot<State> {
  return BOTS[idOf(game)](skill, luck) as Pilot<State>;
}

/** Plays a whole round with a built-in bot. `luck` is the seed for its mistakes. */
export function botPlay<State extends GameState>(
  game: Game<State>,
  round: Round,
  skill: Skill = SKILLS.best,
  luck = 0,
): Required<Play<State>> {
  return playOut(game, round, pilotOf(game, skill, luck));
}
