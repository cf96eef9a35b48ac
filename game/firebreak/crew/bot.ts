// A hand that knows only what the screen shows. It goes to the fire that has most need of it for the
// walk, and digs the nearest wood that the flames touch.

import { beside, cellsOf, FIRE, SIDES, SIZE, WOOD } from "../../forest/board.ts";
import { firstStep } from "../../forest/route.ts";
import { type Buttons, DIRECTIONS, type Round, toTicks } from "../../game.ts";
import { fraction, pick } from "../../random.ts";
import { playOut } from "../../replay.ts";
import type { Skill } from "../../skill.ts";
import { mayFollow, type Move } from "../../together/moves.ts";
import { BEAT_TICKS, isMarked, kindling } from "../state.ts";
import { crewGame } from "./mod.ts";
import type { CrewState } from "./rules.ts";

export type HandPilot = (state: CrewState, hand: number) => Buttons;

const LOOK_TICKS = toTicks(0.5);
/** A fire counts as this many steps further off for each hand that is nearer to it. */
const STEPS_FOR_HAND = 14;
/** Nobody counts on a hand that has stood still for this long. */
const IDLE_TICKS = toTicks(1.5);
const RUNNING_STEPS = 7;

const edges = new WeakMap<CrewState, { beat: number; byFire: number[][] }>();

/** For each fire, the wood that it will take next. All of a crew's bots share one look a beat. */
function edgesOf(state: CrewState): number[][] {
  const { board, origins, outbreaks, tick } = state;
  const beat = Math.floor(tick / BEAT_TICKS);
  if (edges.get(state)?.beat === beat) return edges.get(state)!.byFire;
  const byFire = outbreaks.map((outbreak) => {
    const inner = isMarked(outbreak, tick) ? kindling(board, outbreak) : [];
    const outer = inner.length ? kindling(board, { ...outbreak, radius: outbreak.radius + 1 }) : [];
    return outer.filter((cell) => !inner.includes(cell));
  });
  for (const flame of cellsOf(board, FIRE)) {
    for (let side = 0; side < SIDES; side++) {
      if (board[beside(flame, side)] === WOOD) byFire[origins[flame]].push(beside(flame, side));
    }
  }
  edges.set(state, { beat, byFire });
  return byFire;
}

function stepsTo(cells: number[], from: number): number {
  const [x, y] = [from % SIZE, Math.floor(from / SIZE)];
  let least = Infinity;
  for (const cell of cells) {
    least = Math.min(least, Math.abs(cell % SIZE - x) + Math.abs(Math.floor(cell / SIZE) - y));
  }
  return least;
}

function neediestFire(state: CrewState, from: number): number {
  const busy = state.hands.filter(({ hero }) =>
    state.tick - Math.max(hero.steppedAt, 0) < IDLE_TICKS
  );
  const costs = edgesOf(state).map((edge) => {
    const steps = stepsTo(edge, from);
    const nearer = busy.filter(({ hero }) => stepsTo(edge, hero.cell) < steps).length;
    return steps + STEPS_FOR_HAND * nearer * 20 / (10 + edge.length);
  });
  return costs.indexOf(Math.min(...costs));
}

export function handBot({ reactionTicks, paceTicks, error }: Skill, luck: number): HandPilot {
  const random = { seed: luck };
  let [fire, nextLook, nextPress, held] = [-1, 0, 0, 0];
  return (state, hand) => {
    const { board, tick, hands: { [hand]: { hero, stepTicks } } } = state;
    if (tick < nextPress || tick + 1 - hero.steppedAt < stepTicks) return held;
    if (tick >= nextLook) {
      const chosen = neediestFire(state, hero.cell);
      if (chosen !== fire) nextPress = tick + reactionTicks;
      [fire, nextLook] = [chosen, nextPress + LOOK_TICKS];
      if (tick < nextPress) return held = 0;
    }
    const edge = (edgesOf(state)[fire] ?? []).filter((cell) =>
      board[cell] === WOOD && cell !== hero.cell
    );
    const direction = firstStep(board, hero.cell, edge);
    nextPress = tick + 2 + paceTicks;
    // As a person does, it holds a key to run and taps it to dig.
    held = stepsTo(edge, hero.cell) > RUNNING_STEPS ? direction : 0;
    return direction && !held && fraction(random) < error / 2
      ? pick(random, DIRECTIONS)
      : direction;
  };
}

/** Plays a round with a pilot for each hand, and gives their moves. */
export function playCrew(round: Round, pilots: HandPilot[]): { state: CrewState; hands: Move[][] } {
  const hands = pilots.map((): Move[] => [[0, 0]]);
  const { state } = playOut(crewGame(hands), round, (state) => {
    for (const [i, moves] of state.tick > 0 ? hands.entries() : []) {
      const buttons = pilots[i](state, i);
      if (buttons !== moves.at(-1)![1] && mayFollow(moves, [state.tick, buttons])) {
        moves.push([state.tick, buttons]);
      }
    }
    return 0;
  });
  return { state, hands };
}
