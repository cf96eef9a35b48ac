// Scenes are drawn in metres with y negated, since SVG's y points down.

import { type LanderState, TICK_SECONDS } from "../../../game/lander/rules.ts";
import { offset, type Pad, WORLD_HEIGHT, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { clamp, mix } from "../../../game/range.ts";
import { type Placing, SIDE } from "../Layer.tsx";
import type { Size } from "../view.ts";

/** The close-up begins at the first distance from the pad, and is complete at the second. */
const CLOSE_UP = { from: 42, to: 8, zoom: 2.3 }; // m
/** From this distance, a view of the whole world starts to move a pad away from its edge. */
const PAN_FROM = 64; // m
/** The ship's middle stays this far inside the stage. */
const MARGIN = 6; // m

/** The size of a metre in layer units, when not close up. */
export const METRE = SIDE / WORLD_HEIGHT;

export type Place = [x: number, y: number];

export interface Camera {
  /** The place at the middle of the stage. */
  x: number;
  y: number;
  /** Layer units for each metre. */
  scale: number;
  /** How much of the world shows to each side of the middle. */
  reach: number; // m
  /** The size that a label needs to be legible, in layer units. */
  em: number;
}

/** The ship is drawn between its last two places, so that it is smooth on a screen of any rate. */
export function shipAt({ ship, tick, touched }: LanderState, time: number): Place {
  const behind = touched || tick === 0 ? 0 : Math.max(1 - (time - tick), 0) * TICK_SECONDS;
  return [ship.x - ship.vx * behind, ship.y - ship.vy * behind];
}

/** Blends the cameras for the pad and for any ledges, and favours the one nearest the ship. */
export function cameraFor({ pad, mission }: LanderState, [x, y]: Place, size: Size): Camera {
  let camera = cameraAbout(pad, [x, y], size);
  const pull = (stop: Pad) => Math.hypot(offset(stop.x, x), y - stop.y, 1) ** -4;
  let pulled = pull(pad);
  for (const ledge of mission?.ledges ?? []) {
    const other = cameraAbout(ledge, [x, y], size);
    pulled += pull(ledge);
    const share = pull(ledge) / pulled;
    const reach = mix(camera.reach, other.reach, share);
    camera = {
      ...camera,
      x: camera.x + offset(camera.x, other.x) * share,
      y: mix(camera.y, other.y, share),
      scale: camera.scale * camera.reach / reach,
      reach,
    };
  }
  return camera;
}

/** Shows the world's whole height, and follows the ship when the stage is too narrow for it all. */
function cameraAbout(pad: Pad, [x, y]: Place, [width, height]: Size): Camera {
  const fullReach = WORLD_HEIGHT * width / height / 2;
  // The ship as seen from the pad, which may be across the seam from where it is.
  const shipX = pad.x + offset(pad.x, x);
  const distance = Math.hypot(shipX - pad.x, y - pad.y);
  const closeness = ease(CLOSE_UP.from, CLOSE_UP.to, distance);
  const zoom = mix(1, CLOSE_UP.zoom, closeness);
  const reach = fullReach / zoom;

  const slack = fullReach - CLOSE_UP.from - MARGIN;
  const panned = clamp(WORLD_WIDTH / 2, pad.x - slack, pad.x + slack);
  const restX = 2 * fullReach < WORLD_WIDTH
    ? shipX
    : mix(WORLD_WIDTH / 2, panned, ease(PAN_FROM, CLOSE_UP.from, distance));
  const towards = (focus: number, rest: number) => mix(focus, rest, (1 - closeness) / zoom);
  const wantedX = towards((pad.x + shipX) / 2, restX);
  const leash = closeness > 0 ? Math.max(reach - MARGIN, 0) : Infinity;
  return {
    x: clamp(wantedX, shipX - leash, shipX + leash),
    y: towards((pad.y + y) / 2 + 6, WORLD_HEIGHT / 2),
    scale: zoom * METRE,
    reach,
    em: Math.max(2.6, 15 * SIDE / height),
  };
}

/** Goes smoothly from 0 to 1 as a value goes from `from` to `to`. */
function ease(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Converts a place in the world to layer units, in which the stage is `SIDE` high. */
export function onStage(camera: Camera, x: number, y: number): Place {
  return [SIDE / 2 + (x - camera.x) * camera.scale, SIDE / 2 - (y - camera.y) * camera.scale];
}

/** Each place on the unrolled cylinder at which `x` is in view, or nearly. The nearest is first. */
export function sightings(camera: Camera, x: number): number[] {
  const nearest = camera.x + offset(camera.x, x);
  return [nearest, nearest - WORLD_WIDTH, nearest + WORLD_WIDTH]
    .filter((place, i) => i === 0 || Math.abs(place - camera.x) < camera.reach + 20);
}

/** The camera at any moment. */
export type Lens = (time: number) => Camera;

/** Returns a lens that caches its last camera, since every layer asks about the same moment. */
export function lensFor(state: LanderState, size: Size): Lens {
  let last: { time: number; camera: Camera } | undefined;
  return (time) => {
    if (last?.time !== time) last = { time, camera: cameraFor(state, shipAt(state, time), size) };
    return last.camera;
  };
}

/** Returns `moves` for one of an object's `sightings`. Out of view, its layer goes far off. */
export function seen(
  lens: Lens,
  where: (time: number) => Place,
  sighting = 0,
): (time: number) => Placing {
  return (time) => {
    const [camera, [x, y]] = [lens(time), where(time)];
    const seenX = sightings(camera, x)[sighting] ?? camera.x + 3 * WORLD_WIDTH;
    return { at: onStage(camera, seenX, y), scale: camera.scale };
  };
}
