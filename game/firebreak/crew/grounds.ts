// The grounds that crews play on. Each round's seed decides where its fires start.

import type { Point } from "../../forest/board.ts";
import type { Coat } from "../../forest/brush.ts";
import type { Mode } from "../../modes.ts";

export interface CrewGround {
  mode: Mode;
  name: string;
  idea: string;
  /** The seconds that fire takes to cross a cell with no wind. */
  spread: number;
  radius: number;
  /** It never turns, so that clearing a cell can only ever slow a fire. */
  wind: Point;
  camp: Point;
  homes: Point[];
  /** Without any, the lakes are new in each round. */
  coats?: Coat[];
}

// deno-fmt-ignore
export const CREW_GROUNDS: readonly CrewGround[] = [
  {
    mode: "level-1",
    name: "The Commons",
    idea: "Go round a fire by opposite sides, and meet behind it.",
    spread: 1.2, radius: 3, wind: [0, 0], camp: [50, 50],
    homes: [[44, 44], [55, 43], [43, 55], [56, 56], [20, 30], [78, 24], [76, 76], [24, 72]],
    coats: [
      { paint: "water", discs: [[6, 8, 7], [95, 92, 8], [50, 91, 3], [90, 48, 3], [9, 52, 3]] },
    ],
  },
  {
    mode: "level-2",
    name: "Two Banks",
    idea: "A river with two fords. Leave somebody on each side.",
    spread: 1.05, radius: 3, wind: [0, 0], camp: [50, 30],
    homes: [[40, 27], [58, 33], [38, 72], [60, 67], [14, 16], [84, 14], [16, 84], [84, 82]],
    coats: [
      { paint: "water", lines: [{ radius: 2, path: [46, 0, 52, 20, 48, 44, 53, 62, 47, 99] }] },
      { paint: "wood", blocks: [[44, 27, 14, 6], [44, 68, 14, 6]] },
    ],
  },
  {
    mode: "level-3",
    name: "The Gale",
    idea: "Fire runs east with the wind. Cut off its head first.",
    spread: 1.35, radius: 3, wind: [1, 0], camp: [56, 50],
    homes: [[86, 20], [90, 28], [85, 42], [91, 50], [86, 58], [90, 72], [85, 80], [62, 48]],
    coats: [
      {
        paint: "water",
        lines: [
          { radius: 2, path: [30, 4, 56, 7] }, { radius: 2, path: [24, 95, 52, 92] },
          { radius: 1, path: [70, 30, 72, 38] }, { radius: 1, path: [72, 62, 70, 70] },
        ],
      },
    ],
  },
  {
    mode: "level-4",
    name: "Old Walls",
    idea: "The walls are lines already dug, but they are in your way too.",
    spread: 0.95, radius: 3, wind: [0, 0], camp: [50, 50],
    homes: [[45, 45], [54, 45], [45, 54], [54, 54], [14, 14], [84, 14], [14, 84], [84, 84]],
    coats: [
      {
        paint: "brick",
        blocks: [
          [33, 6, 1, 18], [66, 6, 1, 18], [33, 76, 1, 18], [66, 76, 1, 18],
          [6, 33, 18, 1], [6, 66, 18, 1], [76, 33, 18, 1], [76, 66, 18, 1],
          [33, 33, 10, 1], [33, 33, 1, 10], [57, 33, 10, 1], [66, 33, 1, 10],
          [33, 66, 10, 1], [33, 57, 1, 10], [57, 66, 10, 1], [66, 57, 1, 10],
        ],
      },
    ],
  },
  {
    mode: "level-5",
    name: "Inferno",
    idea: "Large, quick fires. Split up, and call for help early.",
    spread: 0.9, radius: 4, wind: [0, -0.3], camp: [50, 62],
    homes: [[48, 56], [54, 66], [22, 12], [36, 8], [50, 11], [64, 8], [78, 12], [12, 60], [88, 60]],
    coats: [
      { paint: "water", lines: [{ radius: 3, path: [0, 97, 30, 94, 64, 98, 99, 94] }] },
      { paint: "water", discs: [[50, 40, 4], [5, 30, 4], [95, 34, 4]] },
    ],
  },
  {
    mode: "classic",
    name: "Open Country",
    idea: "New lakes and ruins in every round.",
    spread: 1.05, radius: 3, wind: [0.3, 0.2], camp: [50, 50],
    homes: [[44, 46], [55, 52], [18, 18], [80, 18], [18, 80], [80, 80]],
  },
];

export function crewGround(mode: string): CrewGround | undefined {
  return CREW_GROUNDS.find((ground) => ground.mode === mode);
}
