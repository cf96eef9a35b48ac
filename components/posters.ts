import type { ComponentType } from "preact";
import type { Round } from "../game/game.ts";
import { FirePoster } from "./fire/Poster.tsx";
import { LanderPoster } from "./lander/Poster.tsx";

/** Whole SVG documents. Apart from the views, since only the server draws them. */
export const POSTERS: Record<string, ComponentType<Round>> = {
  fire: FirePoster,
  lander: LanderPoster,
};
