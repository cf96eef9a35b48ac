// Starts a page's live rounds from what it knows of their room.

import { findCourse } from "../../game/course.ts";
import { findGame } from "../../game/registry.ts";
import { timeOf } from "../../protocol/heats.ts";
import { CLOCK_SLACK_TICKS, tickAt } from "../../protocol/live-clock.ts";
import type { LivePlan } from "../../protocol/rooms.ts";
import type { Platform } from "../platform.ts";
import type { RoomWatch } from "../rooms/room-watch.ts";
import { LiveRound } from "./live-round.ts";

/** Undefined while the heat's shared level has yet to arrive, or if this page lacks its rules. */
export function joinRound(
  platform: Platform,
  watch: RoomWatch,
  heat: LivePlan,
  me?: string,
): LiveRound | undefined {
  const course = findCourse(findGame(heat.game)!, heat.mode, heat.rulesVersion);
  const level = watch.levels.value[heat.mode] ?? undefined;
  if (!course || (course.levelId && !level)) return undefined;
  const game = heat.crew ? undefined : course.game;
  return new LiveRound(platform, { code: watch.room.value.code, heat, game, level, me });
}

/** Stops a round's worlds where the server does. */
export function noteClose(round: LiveRound, heat: LivePlan): void {
  round.lastTick = tickAt(heat, timeOf(heat.closesAt)) + CLOCK_SLACK_TICKS;
}
