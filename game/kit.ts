// All that a bot needs, in one import. docs/bot-reference.md is made from these types and comments.

import type { Buttons, GameState } from "./game.ts";

/** Chooses the buttons for the next tick. `memory` is yours to use, and starts each round empty. */
export type BotPilot<State extends GameState = GameState> = (
  state: State,
  memory: Record<string, unknown>,
) => Buttons;

export { botPlay } from "./bots.ts";
export { drawLine, drawPoint } from "./drawing.ts";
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
export { STEP_TICKS } from "./forest/hero.ts";
export { firstStep } from "./forest/route.ts";

export { fire } from "./fire/mod.ts";
export { type FireState, marked } from "./fire/rules.ts";
export { cloudAt } from "./fire/weather.ts";

export { firebreak } from "./firebreak/mod.ts";
export { threatsOf } from "./firebreak/outlook.ts";
export { canStep } from "./firebreak/rules.ts";
export type { FirebreakState } from "./firebreak/state.ts";
export { windAt } from "./firebreak/weather.ts";

export { lander } from "./lander/mod.ts";
export { isBlowing, nextStop } from "./lander/mission-rules.ts";
export { CLIMB_THRUST, fuelLeft, type LanderState, SIDE_THRUST, speedOf } from "./lander/rules.ts";
export { heightAt, highestBetween, offset, WORLD_WIDTH } from "./lander/terrain.ts";
