// A crew's round as a `Game`, so that all that plays, replays and checks a round takes it as it is.

import { newHero } from "../../forest/hero.ts";
import type { Buttons, Game } from "../../game.ts";
import { heldAt, type Move } from "../../together/moves.ts";
import { firebreak } from "../mod.ts";
import { isOver, scoreSoFar } from "../rules.ts";
import { CREW_GROUNDS, crewGround } from "./grounds.ts";
import { type CrewState, muster, startCrew, stepCrew } from "./rules.ts";

/** Rises whenever the same seed and moves could give a crew another result. */
export const CREW_RULES = 1;

/** The second player at one keyboard has the four bits above the first's. */
export const SECOND_SHIFT = 4;

/** Where a scene that follows nobody has its hero, well above the board. */
const NOWHERE = -1000;

/** A crew wins stars in their place. */
const NO_MEDALS = [Infinity, Infinity, Infinity] as const;

interface Crew {
  sizeAt(tick: number): number;
  buttonsOf(hand: number, tick: number, pressed: Buttons): Buttons;
}

function gameOf({ sizeAt, buttonsOf }: Crew, followed: number | undefined): Game<CrewState> {
  const gather = (state: CrewState) => {
    muster(state, sizeAt(state.tick));
    const { cell, facing, steppedAt } = state.hands[followed ?? -1]?.hero ?? newHero(NOWHERE);
    Object.assign(state.hero, { cell, facing, steppedAt });
    return state;
  };
  return {
    ...firebreak,
    rulesVersion: CREW_RULES,
    revises: undefined,
    twists: undefined,
    levels: CREW_GROUNDS.filter(({ coats }) => coats).map(({ name, idea }) => (
      { name, idea, seed: 0, medals: NO_MEDALS }
    )),
    start: (mode, seed) => gather(startCrew(crewGround(mode)!, seed)),
    step(state, pressed) {
      const { tick } = state;
      stepCrew(state, (hand) => buttonsOf(hand, tick, pressed));
      gather(state);
    },
    outcome: (state) => isOver(state) ? { score: scoreSoFar(state) } : undefined,
  };
}

/** The game of a crew whose moves are known, in the order in which they entered. It takes no buttons. */
export function crewGame(hands: readonly (readonly Move[])[], followed?: number): Game<CrewState> {
  return gameOf({
    sizeAt: (tick) => hands.findLastIndex(([[enteredAt]]) => enteredAt <= tick) + 1,
    buttonsOf: (hand, tick) => heldAt(hands[hand], tick),
  }, followed);
}

/** The game of two at one keyboard. */
export function pairGame(): Game<CrewState> {
  const buttonsOf: Crew["buttonsOf"] = (hand, _, pressed) =>
    pressed >> hand * SECOND_SHIFT & firebreak.buttons;
  const game = gameOf({ sizeAt: () => 2, buttonsOf }, undefined);
  return { ...game, buttons: game.buttons | game.buttons << SECOND_SHIFT };
}
