// What a mission's parts do on each tick. Classic has none of them.

import { type Buttons, TICKS_PER_SECOND, toTicks, UP } from "../game.ts";
import { wrap } from "../range.ts";
import { HALF_WIDTH } from "./hull.ts";
import type { Mission, Roof } from "./mission.ts";
import { offset, type Pad, SEGMENT_WIDTH, WORLD_WIDTH } from "./terrain.ts";

export const SHIP_HEIGHT = 6; // m
const CANISTER_REACH = 6; // m
export const VENT = { halfWidth: 8, height: 62, cycleTicks: toTicks(5), blowTicks: toTicks(3) };
export const BOARDING_TICKS = toTicks(0.8);

/** The cabin is narrower than the feet. */
const CABIN_HALF_WIDTH = 2.2; // m
/** A ship at rest is lifted this far, so that it does not touch the ground again as it leaves. */
const REST_GAP = 0.001; // m

/** The part of a flight's state that a mission acts on. */
interface Flight {
  tick: number;
  pad: Pad;
  ship: { x: number; y: number; vx: number; vy: number; thrusters: Buttons; fuelBurnt: number };
  touched: boolean;
}

export function has(bits: number, index: number): boolean {
  return (bits & (1 << index)) !== 0;
}

export function isOver(x: number, pad: Pad): boolean {
  return Math.abs(offset(x, pad.x)) <= pad.width / 2 - HALF_WIDTH;
}

/** The pad eases to a stop at each end of its rail. */
export function padXAt({ x, reach, seconds }: NonNullable<Mission["rail"]>, tick: number): number {
  const along = Math.abs(wrap(tick / toTicks(seconds) + 0.25, 1) * 2 - 1);
  return wrap(x + reach * (2 * along * along * (3 - 2 * along) - 1), WORLD_WIDTH);
}

export function movePad(flight: Flight, { rail }: Mission): void {
  if (rail) flight.pad = { ...flight.pad, x: padXAt(rail, flight.tick) };
}

/** Whether the vent with that index in `mission.vents` blows on a tick. */
export function isBlowing(index: number, tick: number): boolean {
  return (tick + index * VENT.cycleTicks / 2) % VENT.cycleTicks < VENT.blowTicks;
}

export function blowVents({ ship, tick }: Flight, { vents }: Mission): void {
  for (const [i, { x, y, lift, push }] of vents.entries()) {
    const isInPlume = Math.abs(offset(ship.x, x)) < VENT.halfWidth && ship.y < y + VENT.height;
    if (!isInPlume || !isBlowing(i, tick)) continue;
    ship.vx += push / TICKS_PER_SECOND;
    ship.vy += lift / TICKS_PER_SECOND;
  }
}

export function takeCanisters({ ship }: Flight, mission: Mission): void {
  for (const [i, { x, y, fuel }] of mission.canisters.entries()) {
    const [across, up] = [offset(ship.x, x), y - ship.y - SHIP_HEIGHT / 2];
    if (has(mission.taken, i) || across * across + up * up > CANISTER_REACH * CANISTER_REACH) {
      continue;
    }
    mission.taken |= 1 << i;
    ship.fuelBurnt -= toTicks(fuel);
  }
}

export function hitRoof(flight: Flight, mission: Mission): void {
  if (!mission.roof || !isInRock(mission.roof, flight.ship)) return;
  mission.hitRoof = true;
  flight.touched = true;
}

export function isInRock({ left, under, over }: Roof, { x, y }: { x: number; y: number }): boolean {
  const first = Math.max(Math.ceil((x - CABIN_HALF_WIDTH - left) / SEGMENT_WIDTH), 0);
  const last = Math.min((x + CABIN_HALF_WIDTH - left) / SEGMENT_WIDTH, under.length - 1);
  for (let i = first; i <= last; i++) if (y + SHIP_HEIGHT > under[i] && y < over[i]) return true;
  return false;
}

/** The ledges where someone still waits. */
export function ledgesLeft(mission: Mission | undefined): Pad[] {
  return mission?.ledges.filter((_, i) => !has(mission.aboard, i)) ?? [];
}

/** A soft touchdown does not end the flight on a ledge, nor on the pad while anyone still waits. */
export function comeToRest(flight: Flight, mission: Mission): void {
  const { ship, pad } = flight;
  const isOnLedge = mission.ledges.some((ledge) => isOver(ship.x, ledge));
  const isEarly = isOver(ship.x, pad) && ledgesLeft(mission).length > 0;
  if (mission.hitRoof || !(isOnLedge || isEarly)) return;
  flight.touched = false;
  mission.restTicks = 1;
  ship.vx = 0;
  ship.vy = 0;
  ship.y += REST_GAP;
}

/** The crew come aboard while the ship stands. The main engine lifts it off again. */
export function rest({ ship }: Flight, mission: Mission): void {
  mission.restTicks = ship.thrusters & UP ? 0 : mission.restTicks + 1;
  if (mission.restTicks < BOARDING_TICKS) return;
  for (const [i, ledge] of mission.ledges.entries()) {
    if (isOver(ship.x, ledge)) mission.aboard |= 1 << i;
  }
}

/** The first canister that has not been taken yet. */
export function nextCanister(
  mission: Mission | undefined,
): Mission["canisters"][number] | undefined {
  return mission?.canisters.find((_, i) => !has(mission.taken, i));
}

/** Where to land next: the first ledge where someone still waits, or else the pad. */
export function nextStop(pad: Pad, mission: Mission | undefined): Pad {
  return ledgesLeft(mission)[0] ?? pad;
}
