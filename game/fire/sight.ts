import { copyOfHero } from "../forest/hero.ts";
import type { FireState } from "./rules.ts";
import { cloudAt } from "./weather.ts";

/** In the copy, no strike is to come but those that are marked, and the cloud stays where it is. */
export function fireSight(state: FireState): FireState {
  const { storm, tick } = state;
  const horizon = tick + (storm?.warningTicks ?? 0);
  return {
    ...state,
    board: state.board.slice(),
    hero: copyOfHero(state.hero),
    storm: storm && { ...storm, route: [cloudAt(storm, tick)] },
    strikes: state.strikes.filter(({ tick }) => tick <= horizon).map((strike) => ({ ...strike })),
    front: [...state.front],
    stamps: state.stamps.map((stamp) => ({ ...stamp })),
  };
}
