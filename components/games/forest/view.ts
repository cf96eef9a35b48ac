import type { View } from "../view.ts";
import { Stick } from "./Stick.tsx";

/** How the forest's games are steered and framed. */
export const ON_FOOT = {
  verb: "Walk",
  gesture: "Drag anywhere to walk, or flick for one step.",
  Stick,
  gamepadAction: 0,
  zooms: true,
  looks: "forest",
} satisfies Partial<View>;
