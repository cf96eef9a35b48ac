// All that a bot needs, in one import. docs/bots.md explains it.

import type { Buttons, GameState } from "./game.ts";

/** Chooses the buttons for the next tick. `memory` starts empty in each round, and is its own. */
export type BotPilot<State extends GameState = GameState> = (
  state: State,
  memory: Record<string, unknown>,
) => Buttons;

export { botPlay } from "./bots.ts";
export { type Buttons, DIRECTIONS, DOWN, LEFT, RIGHT, TICKS_PER_SECOND, UP } from "./game.ts";
export { advance, begin, playOut, replay } from "./replay.ts";
export { SKILLS } from "./skill.ts";

export {
  BRICK,
  BURNT,
  cellAt,
  cellsOf,
  EARTH,
  FIRE,
  isWalkable,
  nearest,
  neighbour,
  pointOf,
  SIZE,
  WATER,
  WOOD,
} from "./forest/board.ts";
export { firstStep } from "./forest/route.ts";

export { fire } from "./fire/mod.ts";
export { type FireState, marked } from "./fire/rules.ts";

export { firebreak } from "./firebreak/mod.ts";
export { threatsOf } from "./firebreak/outlook.ts";
export type { FirebreakState } from "./firebreak/state.ts";

export { lander } from "./lander/mod.ts";
export { fuelLeft, type LanderState, speedOf } from "./lander/rules.ts";
export { heightAt, offset } from "./lander/terrain.ts";
