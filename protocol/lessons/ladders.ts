import type { GameId } from "../../game/registry.ts";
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
