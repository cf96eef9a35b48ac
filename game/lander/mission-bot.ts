// Flies a mission one goal at a time: fuel, then crew, then the way in to the pad.

import { type Buttons, LEFT, RIGHT, TICKS_PER_SECOND, UP } from "../game.ts";
import { clamp, wrap } from "../range.ts";
import { clearance, HALF_WIDTH } from "./hull.ts";
import { isOver, nextCanister, nextStop, padXAt, SHIP_HEIGHT } from "./mission-rules.ts";
import type { Mission, Roof } from "./mission.ts";
import { CLIMB_THRUST, type LanderState, SIDE_THRUST } from "./rules.ts";
import { type Heights, highestBetween, offset, SEGMENT_WIDTH, SEGMENTS } from "./terrain.ts";

/** The bot lines up with a cave's mouth this far outside it. */
const MOUTH_ROOM = 8; // m
const CLEARANCE = 4; // m

export interface Habits {
  /** The share of the thrusters' full braking that the bot counts on. */
  daring: number;
  takesTunnels: boolean;
  /** Sets a ship down on the state's pad, under an open sky. */
  land(state: LanderState): Buttons;
}

export function flyMission(state: LanderState, mission: Mission, habits: Habits): Buttons {
  const { ship, pad } = state;
  const stop = nextStop(pad, mission);
  if (mission.restTicks > 0) return stop !== pad && Math.abs(offset(ship.x, stop.x)) < 15 ? 0 : UP;
  const isLiftingOff = ship.vy >= 0 && clearance(state.ground, ship.x, ship.y) < 1.5;
  if (isLiftingOff && Math.abs(offset(ship.x, stop.x)) > 15) return UP;

  const { roof } = mission;
  const outside = { ...state, ground: roof ? withRoof(state.ground, roof) : state.ground };
  const canister = nextCanister(mission);
  if (canister) return flyOver(outside, canister.x, canister.y - SHIP_HEIGHT / 2, habits.daring);
  if (stop !== pad) return habits.land({ ...outside, pad: stop });
  if (!roof) return habits.land(seenFromPad(state, mission));

  const right = roof.left + (roof.under.length - 1) * SEGMENT_WIDTH;
  const isCave = pad.x > roof.left && pad.x < right;
  const way = pad.x > (roof.left + right) / 2 ? 1 : -1;
  const [mouth, exit] = way > 0 ? [roof.left, right] : [right, roof.left];
  const isThrough = !isCave && way * (ship.x - exit) > 0;
  if (isThrough) return habits.land(ship.y < roof.under[0] ? state : outside);
  if (!isCave && !habits.takesTunnels) {
    // The bot climbs first, well clear of the mountain, and only then sets off across it.
    const summit = Math.max(...roof.over);
    const isBefore = way * (ship.x - mouth) < 0 && ship.y < summit - CLEARANCE;
    const waitingX = mouth - way * 2 * MOUTH_ROOM;
    return isBefore
      ? flyTo(state, waitingX, summit + CLEARANCE, habits.daring)
      : habits.land(outside);
  }

  const lowest = Math.min(...roof.under);
  const lane = (pad.y + 2 + lowest - SHIP_HEIGHT) / 2;
  const depth = way * (ship.x - mouth);
  const isUnder = depth > -HALF_WIDTH && way * (ship.x - exit) < 0 && ship.y < lowest;
  const isLinedUp = depth > -2 * MOUTH_ROOM && depth < 0 && ship.y < lane + 2.5 && ship.vy > -2.5;
  if (!isUnder && !isLinedUp) {
    return flyOver(outside, mouth - way * MOUTH_ROOM, lane, habits.daring);
  }
  if (isOver(ship.x, pad)) return habits.land(seenFromPad(state, mission));
  return flyTo(state, pad.x, lane, habits.daring);
}

/** The ground as it is for a ship that stays above the roof. */
function withRoof(ground: Heights, { left, over }: Roof): Heights {
  const merged = [...ground];
  for (const [i, top] of over.entries()) merged[wrap(left / SEGMENT_WIDTH + i, SEGMENTS)] = top;
  return merged;
}

/** The state with the ship's speed relative to the pad, so a rolling pad counts as a still one. */
function seenFromPad(state: LanderState, { rail }: Mission): LanderState {
  if (!rail) return state;
  const padVx = offset(padXAt(rail, state.tick), padXAt(rail, state.tick + 1)) * TICKS_PER_SECOND;
  return { ...state, ship: { ...state.ship, vx: state.ship.vx - padVx } };
}

/** Heads for a place, and keeps above whatever lies between. */
function flyOver(state: LanderState, x: number, y: number, daring: number): Buttons {
  const { ship, ground } = state;
  const across = offset(ship.x, x);
  const [left, right] = [ship.x + Math.min(across, 0), ship.x + Math.max(across, 0)];
  const highest = highestBetween(ground, left - HALF_WIDTH, right + HALF_WIDTH);
  return flyTo(state, x, highest > y - 1 ? highest + CLEARANCE : y, daring);
}

function flyTo({ ship, physics }: LanderState, x: number, y: number, daring: number): Buttons {
  const speedFor = (distance: number, braking: number) =>
    Math.sign(distance) *
    Math.min(
      Math.sqrt(2 * braking * daring * Math.abs(distance)),
      Math.abs(distance) * 1.5 * daring,
    );
  const sideways = speedFor(offset(ship.x, x), SIDE_THRUST - 1.5 * Math.abs(physics.wind)) -
    ship.vx;
  const rise = y - ship.y;
  const wantedVy = clamp(speedFor(rise, rise > 0 ? physics.gravity : CLIMB_THRUST), -30, 6);
  const side = sideways > 0 ? RIGHT : LEFT;
  return (ship.vy < wantedVy ? UP : 0) | (Math.abs(sideways) > 0.3 ? side : 0);
}
