// Scenes are drawn in metres with y negated, since SVG's y points down.

import { type LanderState, TICK_SECONDS } from "../../game/lander/rules.ts";
import { offset, WORLD_HEIGHT, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { clamp } from "../../game/range.ts";
import { SIDE } from "../Layer.tsx";

/** The close-up begins at the first distance from the pad, and is complete at the second. */
const CLOSE_UP = { from: 42, to: 8, zoom: 2.3 };

/** In layer units, when not close up. */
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

/** Between its last two places, so that motion is smooth on a screen of any rate. */
export function shipAt({ ship, tick, touched }: LanderState, time: number): Place {
  const behind = touched || tick === 0 ? 0 : Math.max(1 - (time - tick), 0) * TICK_SECONDS;
  return [ship.x - ship.vx * behind, ship.y - ship.vy * behind];
}

/** Shows the world's whole height, and follows the ship when the stage is too narrow for it all. */
export function cameraFor({ pad }: LanderState, [x, y]: Place, [width, height]: Place): Camera {
  const shown = WORLD_HEIGHT * width / height;
  const across = offset(pad.x, x);
  const nearness = (CLOSE_UP.from - Math.hypot(across, y - pad.y)) / (CLOSE_UP.from - CLOSE_UP.to);
  const share = clamp(nearness, 0, 1);
  const eased = share * share * (3 - 2 * share);
  const zoom = 1 + (CLOSE_UP.zoom - 1) * eased;
  const towards = (focus: number, rest: number) => focus + (rest - focus) * (1 - eased) / zoom;
  return {
    x: towards(pad.x + across / 2, shown < WORLD_WIDTH ? pad.x + across : WORLD_WIDTH / 2),
    y: towards((pad.y + y) / 2 + 6, WORLD_HEIGHT / 2),
    scale: zoom * METRE,
    reach: shown / 2 / zoom,
    em: Math.max(2.6, 15 * SIDE / height),
  };
}

/** In layer units, of which the stage's height is one square. */
export function onStage(camera: Camera, x: number, y: number): Place {
  return [SIDE / 2 + (x - camera.x) * camera.scale, SIDE / 2 - (y - camera.y) * camera.scale];
}

/** Each place on the unrolled cylinder at which `x` is in view, or nearly. The nearest is first. */
export function sightings(camera: Camera, x: number): number[] {
  const nearest = camera.x + offset(camera.x, x);
  return [nearest, nearest - WORLD_WIDTH, nearest + WORLD_WIDTH]
    .filter((place, i) => i === 0 || Math.abs(place - camera.x) < camera.reach + 20);
}
