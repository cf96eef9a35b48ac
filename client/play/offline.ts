// Sets up a round with no server, from the address and from the tickets that earlier pages have
// left.

import type { Course } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { anySeed } from "../../game/random.ts";
import { dateOf } from "../../protocol/calendar.ts";
import type { Ticket } from "../../protocol/responses.ts";
import type { Platform } from "../platform.ts";
import { savedIds } from "../player/account.ts";
import { listIn, Saved } from "../saved.ts";
import { readRound } from "./asked-round.ts";
import type { Setup } from "./setup.ts";
import { begunRuns, canStartOn, hold, sparesKey } from "./tickets.ts";

export function spareTickets(platform: Platform, course: Course): Ticket[] {
  const saved = new Saved(platform);
  const begun = begunRuns(platform);
  return listIn<Ticket>(saved.read(sparesKey(course)))
    .filter((ticket) => typeof ticket?.ticket === "string").map(hold)
    .filter((ticket) =>
      !begun.includes(ticket.claims.runId) && savedIds(saved).includes(ticket.claims.playerId) &&
      ticket.claims.mode === course.mode && ticket.rulesVersion === course.game.rulesVersion &&
      canStartOn(ticket, course, platform.now())
    );
}

export function offlineSetup(platform: Platform, game: Game, params: URLSearchParams): Setup {
  const { course, seed: chosen, settings, notices } = readRound(game, params);
  const ranked = course.ranked && (chosen ?? course.level?.seed) === course.level?.seed;
  const tickets = ranked ? spareTickets(platform, course) : [];
  if (course.levelId || (course.seeding === "dated" && tickets.length === 0)) {
    const what = course.levelId ? "A shared level" : "Today’s challenge";
    const notices = [`${what} needs the network. This is Classic.`];
    return { ...offlineSetup(platform, game, new URLSearchParams()), notices };
  }
  const date = course.seeding === "dated" ? dateOf(platform.now()) : undefined;
  if (date && (params.get("date") ?? date) !== date) {
    notices.push("Other days need the network. This is today’s challenge.");
  }
  if (params.has("ghost")) notices.push("Ghosts need the network, so you play alone.");
  return {
    mode: course.mode,
    seed: tickets.at(0)?.seed ?? chosen ?? course.level?.seed ??
      anySeed(platform.random),
    settings,
    rulesVersion: course.game.rulesVersion,
    date,
    ranked,
    tickets,
    ghosts: [],
    notices,
  };
}
