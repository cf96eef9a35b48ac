import { type Course, courseOf } from "../../game/course.ts";
import { findGame } from "../../game/registry.ts";
import type { HeatPlan } from "../../protocol/rooms.ts";

export function courseOfHeat({ game, mode, rulesVersion }: HeatPlan): Course {
  return courseOf(findGame(game)!, mode, rulesVersion);
}
