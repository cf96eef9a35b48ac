// The artwork that only the server needs. It is kept out of the views so that no page loads it.

import type { ComponentType } from "preact";
import type { Course } from "../../game/course.ts";
import type { GameState } from "../../game/game.ts";
import type { GameId } from "../../game/registry.ts";
import { FirePoster } from "./fire/Poster.tsx";
import { fireSketch } from "./fire/sketch.ts";
import { FirebreakPoster } from "./firebreak/Poster.tsx";
import { firebreakSketch } from "./firebreak/sketch.ts";
import firebreakSheet from "./firebreak/style.css" with { type: "text" };
import forestSheet from "./forest/style.css" with { type: "text" };
import { LanderPoster } from "./lander/Poster.tsx";
import { landerSketch } from "./lander/sketch.ts";
import landerSheet from "./lander/style.css" with { type: "text" };
import type { Sketch } from "./sketch.ts";

interface Artwork {
  /** A whole SVG document that shows a level, or without one the game in general. */
  Poster: ComponentType<{ course?: Course }>;
  sketch(state: GameState): Sketch;
  /** The game's own style sheets, and any that it shares with other games. */
  styleSheets: string[];
}

export const ARTWORK: Record<GameId, Artwork> = {
  fire: { Poster: FirePoster, sketch: fireSketch, styleSheets: [forestSheet] },
  firebreak: {
    Poster: FirebreakPoster,
    sketch: firebreakSketch,
    styleSheets: [forestSheet, firebreakSheet],
  },
  lander: { Poster: LanderPoster, sketch: landerSketch, styleSheets: [landerSheet] },
};
