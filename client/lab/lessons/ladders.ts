import type { GameId } from "../../../game/registry.ts";
import { fireLessons } from "./fire.ts";
import { firebreakLessons } from "./firebreak.ts";
import { landerLessons } from "./lander.ts";
import type { Lesson } from "./lesson.ts";

/** Each game's lessons, in order. examples/lessons/ has a solution to each. */
export const LADDERS: Record<GameId, Lesson[]> = {
  fire: fireLessons,
  firebreak: firebreakLessons,
  lander: landerLessons,
};

export function starterFor(game: GameId): string {
  return `import { DOWN, LEFT, RIGHT, UP } from "slow-burn";

export const game = "${game}";

export default function pilot(state, memory) {
  return 0;
}
`;
}
