// A pilot that picks the velocity it would like, and fires whichever thrusters lead towards it.

import { type Buttons, LEFT, RIGHT, UP } from "../game.ts";
import { between, type Random } from "../random.ts";
import { clamp } from "../range.ts";
import type { Pilot } from "../replay.ts";
import type { Skill } from "../skill.ts";
import { HALF_WIDTH } from "./hull.ts";
import { flyMission } from "./mission-bot.ts";
import {
  CLIMB_THRUST,
  type LanderState,
  type Ship,
  SIDE_THRUST,
  TICK_SECONDS,
  windAt,
} from "./rules.ts";
import { highestBetween, offset } from "./terrain.ts";

const CRUISE_CLEARANCE = 4; // m
/** The share of the thrusters' full braking that a flawless pilot counts on. */
const MAX_DARING = 0.85;
/** The share of its own recent presses that a slow pilot allows for before it sees their effect. */
const ANTICIPATION = 0.7;

/** `touchdownShare` is the share of the speed limit that the bot aims to land at. */
export function landerBot(skill: Skill, luck: number, touchdownShare = 0.6): Pilot<LanderState> {
  const random = { seed: luck };
  const seen: Ship[] = [];
  // A less exact pilot leaves more room to brake, by an amount that varies from flight to flight,
  // and is out by a little about where the pad's middle is.
  const daring = MAX_DARING - between(random, 0.5, 3) * skill.error;
  const aimError = (between(random, -20, 20) + between(random, -20, 20)) * skill.error;
  let buttons = 0;
  return (state) => {
    seen.push({ ...state.ship });
    if (seen.length > skill.reactionTicks + 1) seen.shift();
    if (state.tick % skill.paceTicks === 0) {
      const ship = estimate(seen[0], state.ship, skill, random);
      const pad = { ...state.pad, x: state.pad.x + aimError };
      const land = (state: LanderState) =>
        steer(state, daring, touchdownShare * (1 - 3 * skill.error));
      const believed = { ...state, ship, pad };
      buttons = state.mission
        ? flyMission(believed, state.mission, { daring, land, takesTunnels: skill.error < 0.05 })
        : land(believed);
    }
    return buttons;
  };
}

/** Where the pilot believes the ship to be, from what it saw a moment ago. */
function estimate(then: Ship, now: Ship, skill: Skill, random: Random): Ship {
  const misjudge = (scale: number) => between(random, -scale, scale) * skill.error;
  const seconds = skill.reactionTicks * TICK_SECONDS;
  return {
    ...then,
    x: then.x + then.vx * seconds + misjudge(20),
    y: then.y + then.vy * seconds + misjudge(20),
    vx: then.vx + (now.vx - then.vx) * ANTICIPATION + misjudge(12),
    vy: then.vy + (now.vy - then.vy) * ANTICIPATION + misjudge(12),
  };
}

function steer(state: LanderState, daring: number, touchdownShare: number): Buttons {
  const { ship, pad, ground, physics } = state;
  const toPad = offset(ship.x, pad.x);
  const wind = windAt(physics, state.tick);

  const braking = daring * (SIDE_THRUST - Math.max(Math.sign(toPad) * physics.wind * 1.5, 0));
  const reach = Math.min(Math.sqrt(2 * braking * Math.abs(toPad)), Math.abs(toPad) * 0.9 * daring);
  const sideways = Math.sign(toPad) * reach - ship.vx - wind * 0.1;

  // Until the ship is over the pad, the floor is the highest ground that it has yet to cross.
  const linedUp = Math.abs(toPad) < pad.width / 2 - HALF_WIDTH;
  const [left, right] = [ship.x + Math.min(toPad, 0), ship.x + Math.max(toPad, 0)];
  const floor = linedUp
    ? pad.y
    : highestBetween(ground, left - HALF_WIDTH - 1, right + HALF_WIDTH + 1) + CRUISE_CLEARANCE;
  const arrival = linedUp ? physics.maxLandingSpeed * touchdownShare : 0;
  const room = ship.y - floor;
  const wantedVy = room < 0 && !linedUp
    ? clamp(-room, 0, 4)
    : -Math.sqrt(arrival * arrival + 2 * daring * CLIMB_THRUST * Math.max(room - 0.5, 0));

  const slack = 0.1 + (MAX_DARING - daring) * 2;
  return (ship.vy < wantedVy ? UP : 0) | (sideways > slack ? RIGHT : sideways < -slack ? LEFT : 0);
}
