// The scenery of each world. Every sky is dark, so that the gauge and the forecast are legible.

import type { WorldName } from "../../../game/lander/level-schema.ts";

export interface Body {
  kind: "earth" | "banded" | "ringed" | "sun" | "rock" | "eclipse" | "galaxy";
  x: number; // m
  y: number; // m
  radius: number; // m
  colour: string;
}

export interface World {
  /** From the zenith to the horizon. */
  sky: [string, string];
  /** The far hills, and the near ones. */
  hills: [string, string];
  /** From the heights to the depths. */
  rock: [string, string];
  /** The light that catches the skyline. */
  light: string;
  stars: number;
  bodies: Body[];
}

function body(kind: Body["kind"], x: number, y: number, radius: number, colour: string): Body {
  return { kind, x, y, radius, colour };
}

// deno-fmt-ignore
const WORLDS: Record<WorldName, World> = {
  "moon": {
    sky: ["#03040a", "#141a33"], hills: ["#1b1f33", "#131626"], rock: ["#a3a7b6", "#3d4152"],
    light: "#eef2ff", stars: 160, bodies: [body("earth", 26, 86, 9, "#3f8fe0")],
  },
  "mars": {
    sky: ["#2a1220", "#a5532f"], hills: ["#7a3520", "#582417"], rock: ["#c8683a", "#4a1d12"],
    light: "#ffd0a0", stars: 20,
    bodies: [body("sun", -24, 58, 3, "#cfe4ff"), body("rock", 30, 92, 2.5, "#b8a08c")],
  },
  "europa": {
    sky: ["#02060f", "#0f3350"], hills: ["#27567a", "#1a3d5a"], rock: ["#d3ecf7", "#38698c"],
    light: "#ffffff", stars: 110, bodies: [body("banded", -26, 78, 24, "#d9a86c")],
  },
  "titan": {
    sky: ["#3a2408", "#96691c"], hills: ["#6e4a14", "#4f330d"], rock: ["#5b4426", "#1e1508"],
    light: "#ffd76a", stars: 0, bodies: [body("ringed", 24, 84, 11, "#c9a35a")],
  },
  "canyon": {
    sky: ["#1a1040", "#b8466a"], hills: ["#6d2752", "#47193f"], rock: ["#e08a5a", "#5a2030"],
    light: "#ffe0b8", stars: 40, bodies: [body("sun", -22, 60, 10, "#ffc46b")],
  },
  "far-side": {
    sky: ["#000003", "#07081a"], hills: ["#0f1020", "#090a15"], rock: ["#454a66", "#101220"],
    light: "#98a6e8", stars: 420, bodies: [body("galaxy", 0, 78, 70, "#a79bff")],
  },
  "giant": {
    sky: ["#1d0b33", "#6a2a86"], hills: ["#46205f", "#301545"], rock: ["#5d6b58", "#191f1c"],
    light: "#e3ff9a", stars: 0,
    bodies: [body("sun", 22, 76, 7, "#ffb36b"), body("sun", 38, 66, 3.5, "#fff1c2")],
  },
  "asteroid": {
    sky: ["#000000", "#0b0a09"], hills: ["#17130f", "#0e0c09"], rock: ["#84705a", "#1d1712"],
    light: "#fff2d0", stars: 260,
    bodies: [body("rock", -28, 88, 7, "#7d6c59"), body("rock", 18, 70, 3, "#9a8872"),
      body("rock", 60, 94, 4.5, "#6b5c4c")],
  },
  "ocean": {
    sky: ["#04202e", "#14808a"], hills: ["#0f5f6e", "#0a4352"], rock: ["#d9c793", "#3c5a55"],
    light: "#f4ffe8", stars: 30,
    bodies: [body("rock", -26, 84, 9, "#cfe9ec"), body("rock", -8, 96, 3, "#f0d9c4")],
  },
  "comet": {
    sky: ["#01070a", "#0c3a3a"], hills: ["#12302f", "#0b2021"], rock: ["#7fa6a3", "#1a2a2e"],
    light: "#c8fff1", stars: 200, bodies: [body("galaxy", 20, 84, 50, "#6bffd5")],
  },
  "io": {
    sky: ["#0c0703", "#4a3006"], hills: ["#57430e", "#3a2b0a"], rock: ["#e0c53e", "#6b3a10"],
    light: "#fff7b0", stars: 80, bodies: [body("banded", 22, 88, 32, "#c98452")],
  },
  "amethyst": {
    sky: ["#0b0620", "#39227a"], hills: ["#2b1a5c", "#1d1142"], rock: ["#a57ce0", "#2c1a52"],
    light: "#f3d9ff", stars: 140, bodies: [body("ringed", -24, 88, 8, "#7fd4e8")],
  },
  "tundra": {
    sky: ["#03121c", "#14574a"], hills: ["#28566a", "#1a3b4d"], rock: ["#eef6fb", "#55738f"],
    light: "#b6ffd9", stars: 120, bodies: [body("galaxy", -10, 86, 60, "#4dff9e")],
  },
  "jade": {
    sky: ["#0a1428", "#39608a"], hills: ["#22485a", "#173442"], rock: ["#55b084", "#12382e"],
    light: "#dcffe6", stars: 50, bodies: [body("ringed", -30, 90, 13, "#f0b8c8")],
  },
  "ember": {
    sky: ["#120203", "#7a1608"], hills: ["#3d0d08", "#260806"], rock: ["#8a6f68", "#33262a"],
    light: "#ff7a2e", stars: 0, bodies: [body("sun", 20, 70, 20, "#e8452a")],
  },
  "eclipse": {
    sky: ["#020208", "#2b2140"], hills: ["#1a1628", "#110e1c"], rock: ["#8d82a0", "#2c2739"],
    light: "#ffe3a3", stars: 180, bodies: [body("eclipse", -14, 86, 11, "#ffe9b8")],
  },
};

/** A round that names no world is on the Moon. */
export function worldNamed(name: string | undefined): World {
  return WORLDS[name as WorldName] ?? WORLDS.moon;
}
