import { cellsOf, FIRE } from "../forest/board.ts";
import { copyOfHero } from "../forest/hero.ts";
import { bookAhead, nothingDue } from "./spread.ts";
import type { FirebreakState } from "./state.ts";

/**
 * The fair view: a copy in which only marked fires are to come, and the wind stays as it is. Its
 * flames spread at the real pace on average, but not cell for cell, since that depends on the seed.
 */
export function firebreakSight(state: FirebreakState): FirebreakState {
  const { tick, weather, outbreaks } = state;
  const known = outbreaks.filter(({ markedAt }) => markedAt <= tick);
  // Fires are renumbered, since an ember's index would reveal how many are still to be marked.
  const places = outbreaks.map((outbreak) => Math.max(known.indexOf(outbreak), 0));
  const isInPlace = known.every((outbreak, i) => outbreak === outbreaks[i]);
  const origins = state.origins.slice();
  if (!isInPlace) { for (let i = 0; i < origins.length; i++) origins[i] = places[origins[i]]; }
  let due: number[][] | undefined;
  const sight: FirebreakState = {
    ...state,
    board: state.board.slice(),
    hero: copyOfHero(state.hero),
    weather: { ...weather, winds: copies(weather.winds.filter(({ from }) => from <= tick)) },
    homes: copies(state.homes),
    outbreaks: copies(known),
    origins,
    stamps: copies(state.stamps),
    grain: 0,
    // Computed on demand: it costs more than all the rest, and only a pilot that looks ahead reads
    // it.
    get due() {
      if (due) return due;
      due = nothingDue();
      for (const cell of cellsOf(sight.board, FIRE)) bookAhead(sight, cell, 0.5);
      return due;
    },
  };
  return sight;
}

function copies<Item>(items: Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}
