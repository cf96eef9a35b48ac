import { copyOfHero } from "../forest/hero.ts";
import type { FireState } from "./rules.ts";
import { cloudAt } from "./weather.ts";

/** The fair view: a copy in which only marked strikes are to come, and the cloud stands still. */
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
