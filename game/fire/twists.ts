// The daily challenges of rules version 2. The seed picks one, mirrors its ground and makes its
// storm.

import type { Twist } from "../modes.ts";
import type { Forecast } from "./level-schema.ts";
import type { TERRAINS } from "./terrain.ts";

export interface FireTwist extends Twist {
  terrain: keyof typeof TERRAINS;
  forecast: Forecast;
}

// deno-fmt-ignore
export const TWISTS: readonly FireTwist[] = [
  {
    name: "Twin Forks", idea: "Every strike splits in two.", medals: [8, 13, 25],
    terrain: "meadow", forecast: { spread: 1.8, gap: 3.2, warning: 1.8, radius: 8, forkEvery: 1 },
  },
  {
    name: "Slow Lanes", idea: "A maze, but the fire only creeps.", medals: [8, 15, 23],
    terrain: "maze", forecast: { spread: 3, gap: 2.8, warning: 1.7, radius: 9, forkEvery: 4 },
  },
  {
    name: "Drumroll", idea: "A small cloud strikes again and again.", medals: [13, 24, 28],
    terrain: "ponds", forecast: { spread: 2.2, gap: 1.3, warning: 1.2, radius: 4, forkEvery: 9 },
  },
  {
    name: "Tinderbox", idea: "Long warnings, and a fire that will not wait.", medals: [13, 24, 28],
    terrain: "lakeland", forecast: { spread: 0.8, gap: 3.6, warning: 3, radius: 8, forkEvery: 6 },
  },
  {
    name: "Island Hop", idea: "The storm wanders from shore to shore.", medals: [10, 19, 23],
    terrain: "islands", forecast: { spread: 1.9, gap: 3.2, warning: 2, radius: 9, forkEvery: 4 },
  },
  {
    name: "Out of the Blue", idea: "Strikes come with hardly any warning.", medals: [11, 20, 27],
    terrain: "meadow", forecast: { spread: 2.4, gap: 3, warning: 0.5, radius: 7, forkEvery: 5 },
  },
  {
    name: "Rush Hour", idea: "Lightning all over the town's streets.", medals: [9, 17, 28],
    terrain: "town", forecast: { spread: 2, gap: 2.1, warning: 1.6, radius: 8, forkEvery: 5 },
  },
  {
    name: "Big Sky", idea: "A huge cloud. Be ready to run.", medals: [10, 18, 28],
    terrain: "lakeland", forecast: { spread: 2.2, gap: 3.6, warning: 2.4, radius: 17, forkEvery: 5 },
  },
  {
    name: "Thicket", idea: "Puddles and rubble at every step.", medals: [13, 23, 27],
    terrain: "scattered", forecast: { spread: 2, gap: 3.2, warning: 2, radius: 6, forkEvery: 4 },
  },
  {
    name: "High Water", idea: "Forked lightning on both banks of the river.", medals: [8, 14, 26],
    terrain: "river", forecast: { spread: 1.7, gap: 3, warning: 1.9, radius: 11, forkEvery: 2 },
  },
  {
    name: "Second Sight", idea: "You see two strikes ahead. Plan your way.", medals: [10, 19, 26],
    terrain: "ponds", forecast: { spread: 2, gap: 2.2, warning: 4, radius: 6, forkEvery: 4 },
  },
  {
    name: "The Siege", idea: "Walls and moats, and few ways through.", medals: [10, 18, 27],
    terrain: "rings", forecast: { spread: 1.8, gap: 3, warning: 2, radius: 9, forkEvery: 3 },
  },
  {
    name: "Sudden Death", idea: "Few strikes, and each must be caught at once.", medals: [8, 14, 27],
    terrain: "meadow", forecast: { spread: 0.55, gap: 4.5, warning: 2.2, radius: 9, forkEvery: 3 },
  },
  {
    name: "Gatekeeper", idea: "A wide storm over the walled fields.", medals: [9, 17, 27],
    terrain: "fields", forecast: { spread: 2, gap: 3.2, warning: 2.2, radius: 13, forkEvery: 3 },
  },
];
