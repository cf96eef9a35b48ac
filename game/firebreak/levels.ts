// Firebreak's levels. Each is plain data, which level-schema.ts describes and checks.

import type { FirebreakLevel } from "./level-schema.ts";

// deno-fmt-ignore
export const FIREBREAK_LEVELS: readonly FirebreakLevel[] = [
  {
    name: "First Ring",
    idea: "Fire cannot cross your trail. Walk a ring around it.",
    seed: 1,
    medals: [7900, 8800, 9000],
    platinum: 9100,
    blaze: { spread: 1.9, warning: 4, radius: 3 },
    start: [42, 50],
    fires: [[3, 30, 42], [17, 68, 34], [31, 56, 70]],
    winds: [],
    homes: [[16, 34], [14, 46], [80, 26], [79, 40], [62, 78], [47, 77]],
    ground: [
      {
        paint: "water",
        lines: [
          { radius: 6, path: [12, 86, 22, 82] }, { radius: 4, path: [42, 8, 52, 11] },
          { radius: 1, path: [99, 62, 90, 70, 92, 84, 84, 99] },
        ],
      },
    ],
  },
  {
    name: "Lakeside",
    idea: "Water is a line already dug. Tie yours to the shore.",
    seed: 2,
    medals: [5200, 6400, 6800],
    platinum: 7000,
    blaze: { spread: 1.5, warning: 3, radius: 5 },
    start: [40, 40],
    fires: [[3, 25, 27], [13, 72, 25], [23, 76, 70], [32, 28, 73]],
    winds: [],
    homes: [[38, 30], [32, 40], [58, 32], [66, 39], [62, 64], [68, 57], [38, 66], [31, 61]],
    ground: [
      { paint: "water", discs: [[18, 20, 14], [80, 18, 14], [84, 78, 14], [20, 80, 14]] },
      { paint: "wood", discs: [[26, 28, 8], [72, 26, 8], [76, 70, 8], [28, 72, 8]] },
      { paint: "water", discs: [[50, 50, 3]] },
    ],
  },
  {
    name: "West Wind",
    idea: "Fire runs with the wind. Cut off its head, then close behind it.",
    seed: 3,
    medals: [7300, 8500, 8850],
    platinum: 9050,
    blaze: { spread: 2.1, warning: 3, radius: 3 },
    start: [40, 32],
    fires: [[3, 22, 26], [13, 20, 58], [23, 46, 78], [32, 56, 46]],
    winds: [[0, 1.6, 0]],
    homes: [[52, 22], [55, 28], [46, 57], [68, 77], [72, 82], [70, 45], [76, 50]],
    ground: [
      {
        paint: "water",
        lines: [
          { radius: 2, path: [60, 8, 82, 10] }, { radius: 3, path: [8, 88, 26, 90] },
          { radius: 2, path: [26, 42, 38, 43] }, { radius: 2, path: [78, 64, 94, 63] },
        ],
      },
    ],
  },
  {
    name: "Hard Choice",
    idea: "Fires come in pairs. Ring the open one first: walls will slow the other.",
    seed: 4,
    medals: [5000, 6200, 7000],
    platinum: 7800,
    blaze: { spread: 1.25, warning: 3, radius: 3 },
    start: [50, 26],
    fires: [[3, 14, 14], [3, 70, 24], [17, 86, 86], [17, 54, 54], [31, 13, 86], [31, 30, 46]],
    winds: [],
    homes: [[84, 20], [82, 32], [62, 10], [66, 48], [58, 68], [18, 42], [36, 34]],
    ground: [
      { paint: "brick", blocks: [[5, 5, 19, 19], [77, 77, 19, 19], [4, 77, 19, 19]] },
      {
        paint: "wood",
        blocks: [
          [6, 6, 17, 17], [78, 78, 17, 17], [5, 78, 17, 17], [5, 5, 2, 2], [94, 94, 2, 2],
          [4, 94, 2, 2],
        ],
      },
      {
        paint: "water",
        lines: [{ radius: 4, path: [44, 88, 54, 90] }, { radius: 3, path: [92, 52, 94, 60] }],
      },
    ],
  },
  {
    name: "The Village",
    idea: "The village lies downwind. Stop each fire before it is past the walls.",
    seed: 5,
    medals: [5900, 6900, 7750],
    platinum: 8350,
    blaze: { spread: 1.8, warning: 3, radius: 4 },
    start: [36, 40],
    fires: [[3, 22, 20], [12, 52, 18], [21, 80, 24], [31, 50, 48]],
    winds: [[0, 0, 1.7]],
    homes: [
      [24, 56], [30, 60], [20, 63], [40, 65], [46, 63], [52, 66], [58, 63], [44, 71], [54, 73],
      [62, 69], [72, 58], [78, 52], [80, 60], [35, 70],
    ],
    ground: [
      {
        paint: "brick",
        lines: [
          { radius: 1, path: [0, 38, 8, 34, 14, 36] },
          { radius: 1, path: [30, 34, 37, 30, 44, 33] },
          { radius: 1, path: [60, 33, 66, 31, 72, 37] },
          { radius: 1, path: [89, 38, 99, 35] },
        ],
      },
      { paint: "water", lines: [{ radius: 3, path: [0, 88, 22, 84, 48, 90, 74, 83, 99, 87] }] },
    ],
  },
  {
    name: "Embers",
    idea: "Embers jump your line. Walk onto the small mark where one will land, and it dies.",
    seed: 6,
    medals: [6200, 8150, 8700],
    platinum: 9050,
    blaze: { spread: 1.7, warning: 3, radius: 3, embers: 4 },
    start: [58, 34],
    fires: [[3, 74, 24], [17, 72, 62], [31, 38, 46]],
    winds: [[0, -0.7, 0.4]],
    homes: [[50, 36], [44, 28], [50, 72], [44, 78], [22, 54], [18, 62], [26, 60]],
    ground: [
      {
        paint: "water",
        discs: [[16, 16, 7], [24, 12, 5], [86, 88, 6], [88, 44, 4], [12, 88, 4], [58, 50, 2]],
      },
    ],
  },
  {
    name: "Turning Wind",
    idea: "The wind turns twice. The back of a fire becomes its head.",
    seed: 7,
    medals: [5000, 6200, 7300],
    platinum: 8600,
    blaze: { spread: 1.85, warning: 2.5, radius: 3 },
    start: [44, 44],
    fires: [[3, 28, 30], [11, 66, 24], [18, 76, 58], [25, 48, 76], [33, 22, 62]],
    winds: [[0, 1.3, 0], [12, 0, 1.3], [26, -1, -1]],
    homes: [[44, 26], [30, 46], [64, 42], [70, 40], [78, 74], [36, 66], [12, 52], [58, 52]],
    ground: [
      {
        paint: "water",
        lines: [
          { radius: 4, path: [50, 52, 48, 57] }, { radius: 3, path: [6, 10, 14, 6] },
          { radius: 4, path: [90, 10, 92, 22] }, { radius: 3, path: [84, 90, 92, 86] },
          { radius: 3, path: [10, 86, 22, 90] },
        ],
      },
      { paint: "brick", blocks: [[46, 8, 1, 12], [84, 44, 10, 1], [62, 82, 1, 12]] },
    ],
  },
  {
    name: "Firestorm",
    idea: "Wind, embers and a river with three fords. Save what you can.",
    seed: 8,
    medals: [4300, 5700, 7100],
    platinum: 8200,
    blaze: { spread: 1.6, warning: 3, radius: 3, embers: 6 },
    start: [34, 36],
    fires: [[3, 20, 22], [10, 22, 56], [18, 30, 82], [25, 68, 70], [32, 68, 26], [32, 82, 48]],
    winds: [[0, 0.9, 0], [22, 0, -0.9]],
    homes: [
      [38, 20], [40, 27], [38, 58], [36, 68], [62, 54], [68, 52], [72, 56], [66, 12], [72, 10],
      [84, 34],
    ],
    ground: [
      {
        paint: "water",
        lines: [{ radius: 2, path: [52, 0, 48, 18, 53, 36, 48, 56, 52, 76, 47, 99] }],
      },
      { paint: "wood", blocks: [[44, 20, 12, 4], [44, 48, 12, 4], [46, 76, 12, 4]] },
      { paint: "water", discs: [[88, 86, 6], [6, 40, 4], [92, 10, 4]] },
    ],
  },
];
