// The world is a cylinder, in metres, with y upward. Its ground is a ring of evenly spaced heights.

import { between, type Random } from "../random.ts";
import { mix, wrap } from "../range.ts";

export const SEGMENTS = 128;
export const SEGMENT_WIDTH = 1.5; // m
/** The width of the world. A ship that leaves on one side comes back on the other. */
export const WORLD_WIDTH = SEGMENTS * SEGMENT_WIDTH; // m
export const WORLD_HEIGHT = 112; // m

const LOWEST_GROUND = 10; // m
const SHOULDER_SEGMENTS = 7;
const CANYON = { floorSegments: 2, wallSegments: 5, slopeSegments: 22 };

/** The ground's height every 1.5 m, from x = 0. The last height joins up with the first. */
export type Heights = number[];

/** A flat place to land. Both feet must be on it. */
export interface Pad {
  /** The middle of the pad. */
  x: number; // m
  y: number; // m
  width: number; // m
}

/** The settings of the land, which the mode decides. */
export interface Landscape {
  /** The share of the displacement that each subdivision keeps. */
  roughness: number;
  /** The height from the lowest point to the highest. */
  relief: number; // m
  /** Heights that the author drew, in place of the fractal's. */
  heights?: number[]; // m
  padX: number; // m
  padWidth: number; // m
  /** The pad's height. The default is the height that the ground has there. */
  padHeight?: number; // m
  canyonDepth?: number; // m
  /** The height of a mountain in mid-map, which makes crossing the world's edge the better way. */
  ridgeHeight?: number; // m
}

/** Lander's rule 1: midpoint displacement. Both ends are one point, so the seam is smooth. */
export function fractalGround(random: Random, roughness: number, relief: number): Heights {
  const heights: Heights = new Array(SEGMENTS).fill(0);
  const subdivide = (left: number, right: number, reach: number): void => {
    if (right - left < 2) return;
    const middle = (left + right) / 2;
    const level = (heights[left] + heights[right % SEGMENTS]) / 2;
    heights[middle] = level + between(random, -reach, reach);
    subdivide(left, middle, reach * roughness);
    subdivide(middle, right, reach * roughness);
  };
  subdivide(0, SEGMENTS, 1);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  return heights.map((height) => LOWEST_GROUND + relief * (height - low) / (high - low));
}

/** Lander's rule 2: one flat pad. Its ends lie on the grid, so all of it is exactly flat. */
export function makeTerrain(random: Random, land: Landscape): { ground: Heights; pad: Pad } {
  const segments = Math.round(land.padWidth / SEGMENT_WIDTH);
  const middle = Math.round(land.padX / SEGMENT_WIDTH - segments / 2) + segments / 2;
  // The fractal is generated even if unused, so that a roof gets the same random numbers either
  // way.
  const rolled = fractalGround(random, land.roughness, land.relief);
  const natural = land.heights ?? rolled;
  const naturalY = land.padHeight ?? natural[wrap(Math.floor(middle), SEGMENTS)];
  const padY = land.canyonDepth ? LOWEST_GROUND : naturalY;

  const ground = natural.map((height, i) => {
    const fromPad = Math.abs(offset(middle * SEGMENT_WIDTH, i * SEGMENT_WIDTH)) / SEGMENT_WIDTH -
      segments / 2;
    const raised = height + (land.ridgeHeight ?? 0) * (1 - ramp(Math.abs(i - SEGMENTS / 2), 24));
    if (!land.canyonDepth) return mix(padY, raised, ramp(fromPad, SHOULDER_SEGMENTS));
    const rim = raised + land.canyonDepth * (1 - ramp(fromPad - 6, CANYON.slopeSegments));
    return mix(padY, rim, ramp(fromPad - CANYON.floorSegments, CANYON.wallSegments));
  });
  const x = wrap(middle * SEGMENT_WIDTH, WORLD_WIDTH);
  return { ground, pad: { x, y: padY, width: segments * SEGMENT_WIDTH } };
}

/** Rises from 0 to 1 over `length`. */
function ramp(distance: number, length: number): number {
  return distance <= 0 ? 0 : Math.min(distance / length, 1);
}

/** How far `to` lies to the right of `from`, the shorter way round. */
export function offset(from: number, to: number): number {
  return wrap(to - from + WORLD_WIDTH / 2, WORLD_WIDTH) - WORLD_WIDTH / 2;
}

/** The ground's height at x, in metres. */
export function heightAt(ground: Heights, x: number): number {
  const along = x / SEGMENT_WIDTH;
  const i = Math.floor(along);
  return mix(ground[wrap(i, SEGMENTS)], ground[wrap(i + 1, SEGMENTS)], along - i);
}

/** The height of the highest ground from `left` to `right`, even across the world's edge. */
export function highestBetween(ground: Heights, left: number, right: number): number {
  let highest = Math.max(heightAt(ground, left), heightAt(ground, right));
  for (let i = Math.ceil(left / SEGMENT_WIDTH); i * SEGMENT_WIDTH < right; i++) {
    highest = Math.max(highest, ground[wrap(i, SEGMENTS)]);
  }
  return highest;
}
