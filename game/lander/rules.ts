// The numbered rules are those of Lander in docs/playing.md.

import {
  type Buttons,
  type GameState,
  LEFT,
  type Outcome,
  RIGHT,
  TICKS_PER_SECOND,
  toSeconds,
  toTicks,
  UP,
} from "../game.ts";
import type { Random } from "../random.ts";
import { clamp, wrap } from "../range.ts";
import { firstContact } from "./hull.ts";
import {
  blowVents,
  comeToRest,
  hitRoof,
  isOver,
  ledgesLeft,
  movePad,
  rest,
  takeCanisters,
} from "./mission-rules.ts";
import { buildMission, type Mission, type MissionPlan } from "./mission.ts";
import {
  type Heights,
  type Landscape,
  makeTerrain,
  offset,
  type Pad,
  SEGMENT_WIDTH,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from "./terrain.ts";

export const MAX_FLIGHT_TICKS = toTicks(120);
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;
export const START_Y = WORLD_HEIGHT - 9; // m
/** The sideways acceleration from `LEFT` or `RIGHT`. */
export const SIDE_THRUST = 2.4; // m/s²
/** The upward acceleration from `UP`, after gravity. It is the same on every world. */
export const CLIMB_THRUST = 2.8; // m/s²

/** A side thruster burns this share of what the main engine does. */
const SIDE_BURN = 0.25;
const GUST_TICKS = toTicks(7);

export interface Physics {
  gravity: number; // m/s²
  /** Deceleration for each (m/s)² of speed. */
  drag: number; // 1/m
  /** The wind's average push to the right. */
  wind: number; // m/s²
  /** Landing faster than this is a crash. */
  maxLandingSpeed: number; // m/s
  /** The fuel at the start, in seconds of the main engine. Absent if fuel has no limit. */
  fuel?: number;
}

/** The settings of a flight, which its mode decides. */
export interface Conditions extends Physics, Landscape {
  startX: number; // m
  startVx: number; // m/s
  /** The ship's height at the start. The default is the top. */
  startY?: number; // m
  mission?: MissionPlan;
  /** The name of the scenery, which changes nothing in the flight. */
  world?: string;
}

/** x runs to the right, and y up. */
export interface Ship {
  /** The ship's x and y are the point halfway between its feet. */
  x: number; // m
  y: number; // m
  /** Its speed to the right. */
  vx: number; // m/s
  /** Its speed upwards, which is negative as it falls. */
  vy: number; // m/s
  /** The thrusters firing, named by the way they push. */
  thrusters: Buttons;
  /** The fuel used, in ticks of the main engine. A canister lowers it. */
  fuelBurnt: number;
}

export interface LanderState extends GameState {
  physics: Physics;
  /** The heights of the ground. `heightAt` gives the height at any x. */
  ground: Heights;
  pad: Pad;
  ship: Ship;
  /** Whether the ship has hit the ground. */
  touched: boolean;
  /** Extra parts, such as crew, fuel or a roof. Levels 9 to 16 and some dailies have them. */
  mission?: Mission;
  /** The name of the scenery. */
  world?: string;
}

export function startFlight(conditions: Conditions, random: Random): LanderState {
  const { gravity, drag, wind, maxLandingSpeed, fuel, mission, world } = conditions;
  const { startX, startY = START_Y, startVx } = conditions;
  // A pad that rolls needs flat ground along the whole of its rail.
  const railWidth = 2 * (mission?.sway?.reach ?? 0);
  const { ground, pad } = makeTerrain(random, {
    ...conditions,
    padWidth: conditions.padWidth + railWidth,
  });
  const state: LanderState = {
    tick: 0,
    physics: { gravity, drag, wind, maxLandingSpeed, fuel },
    ground,
    pad: { ...pad, width: pad.width - railWidth },
    ship: { x: startX, y: startY, vx: startVx, vy: 0, thrusters: 0, fuelBurnt: 0 },
    touched: false,
  };
  if (mission) state.mission = buildMission(mission, ground, pad, random);
  if (world) state.world = world;
  return state;
}

export function step(state: LanderState, buttons: Buttons): void {
  state.tick++;
  fireThrusters(state, buttons);
  if (state.mission) stepMission(state, state.mission);
  else fly(state);
}

function fly(state: LanderState): void {
  state.ship.vy -= state.physics.gravity * TICK_SECONDS;
  state.ship.vx += windAt(state.physics, state.tick) * TICK_SECONDS;
  applyDrag(state.ship, state.physics.drag);
  moveShip(state);
}

function stepMission(state: LanderState, mission: Mission): void {
  const { ship, physics } = state;
  movePad(state, mission);
  if (mission.restTicks > 0) rest(state, mission);
  if (mission.restTicks > 0) {
    ship.vx = 0;
    return;
  }
  blowVents(state, mission);
  fly(state);
  takeCanisters(state, mission);
  hitRoof(state, mission);
  const isSoft = state.touched && shownSpeed(ship, 1000) <= physics.maxLandingSpeed;
  if (isSoft) comeToRest(state, mission);
}

/** Rule 4: the thrusters push up, left and right, alone or together. */
function fireThrusters(state: LanderState, buttons: Buttons): void {
  const { ship, physics } = state;
  ship.thrusters = fuelLeft(state) > 0 ? buttons & (UP | LEFT | RIGHT) : 0;
  const [up, left, right] = [UP, LEFT, RIGHT].map((button) => ship.thrusters & button ? 1 : 0);
  ship.vy += up * (physics.gravity + CLIMB_THRUST) * TICK_SECONDS;
  ship.vx += (right - left) * SIDE_THRUST * TICK_SECONDS;
  ship.fuelBurnt += up + (left + right) * SIDE_BURN;
}

/** Rule 5: drag slows the ship. It divides, since subtracting could turn the ship round. */
export function applyDrag(ship: Ship, drag: number): void {
  const slowing = 1 + drag * speedOf(ship) * TICK_SECONDS;
  ship.vx /= slowing;
  ship.vy /= slowing;
}

/** Rule 6: the world wraps from side to side. The ship stops where it first touches. */
function moveShip(state: LanderState): void {
  const { ship } = state;
  const [dx, dy] = [ship.vx * TICK_SECONDS, ship.vy * TICK_SECONDS];
  const contact = firstContact(state.ground, ship, dx, dy);
  ship.x = wrap(ship.x + dx * (contact ?? 1), WORLD_WIDTH);
  ship.y += dy * (contact ?? 1);
  state.touched = contact !== undefined;
}

/** Rule 7: on the pad and within the limit is a landing, and any other contact is a crash. */
export function outcome(state: LanderState): Outcome | undefined {
  if (state.mission?.hitRoof) {
    const where = isUnderRoof(state) ? "the rock overhead" : "the outside of the rock";
    return { failure: `Crashed into ${where}.` };
  }
  if (state.mission?.restTicks && fuelLeft(state) === 0) {
    return { failure: "Stranded, with no fuel to lift off." };
  }
  if (!state.touched) {
    return state.tick < MAX_FLIGHT_TICKS ? undefined : { failure: "Out of time after 120 s." };
  }
  if (!isOverAnyStop(state)) {
    const away = ({ x }: Pad) => Math.abs(offset(state.ship.x, x));
    const isNearLedge = ledgesLeft(state.mission).some((ledge) => away(ledge) < away(state.pad));
    return {
      failure: `Crashed off the ${isNearLedge ? "ledge" : "pad"}: both feet must be on it.`,
    };
  }
  const landingSpeed = shownSpeed(state.ship, 1000);
  const excess = landingSpeed - state.physics.maxLandingSpeed;
  if (excess > 0) return { failure: `Crashed: too fast by ${excess.toFixed(3)} m/s.` };
  return { score: { landingSpeed, flightSeconds: toSeconds(state.tick) } };
}

/** Whether both feet are over the pad, or over a ledge. */
export function isOverAnyStop({ ship, pad, mission }: LanderState): boolean {
  return [pad, ...mission?.ledges ?? []].some((stop) => isOver(ship.x, stop));
}

/** Whether the feet are below the underside of the nearest part of a roof. */
export function isUnderRoof({ ship, mission }: LanderState): boolean {
  if (!mission?.roof) return false;
  const { left, under } = mission.roof;
  return ship.y < under[clamp(Math.round((ship.x - left) / SEGMENT_WIDTH), 0, under.length - 1)];
}

/** The speed that decides a landing, in m/s. */
export function speedOf({ vx, vy }: Ship): number {
  return Math.sqrt(vx * vx + vy * vy);
}

/** The speed rounded up, so that a speed over the limit never reads as within it. */
export function shownSpeed(ship: Ship, stepsPerUnit: number): number {
  return Math.ceil(speedOf(ship) * stepsPerUnit) / stepsPerUnit;
}

/** The fuel left, in seconds of the main engine, or `Infinity` if fuel has no limit. */
export function fuelLeft({ physics, ship }: LanderState): number {
  return Math.max((physics.fuel ?? Infinity) - ship.fuelBurnt / TICKS_PER_SECOND, 0);
}

/** Gusts swell and fade between a half and one and a half times the mean. */
export function windAt({ wind }: Physics, tick: number): number {
  return wind * (0.5 + Math.abs(tick % GUST_TICKS * 2 / GUST_TICKS - 1));
}

/** Where the ship goes with no more thrust: its place every few ticks, and its last state. */
export function coast(state: LanderState): { path: [number, number][]; end: LanderState } {
  const end = { ...state, ship: { ...state.ship } };
  if (state.mission) end.mission = { ...state.mission };
  const path: [number, number][] = [];
  while (!end.touched && !end.mission?.restTicks && end.tick < state.tick + toTicks(20)) {
    step(end, 0);
    const hasStopped = end.touched || end.mission?.restTicks;
    if (hasStopped || end.tick % 10 === 0) path.push([end.ship.x, end.ship.y]);
  }
  return { path, end };
}
