import type { FireState } from "../../../game/fire/rules.ts";
import { AUTUMN, COLOURS } from "../forest/cells.ts";
import { forestSketch } from "../forest/sketch.ts";
import type { Sketch } from "../sketch.ts";

export function fireSketch({ board, strikes, struck, hero }: FireState): Sketch {
  return forestSketch(board, AUTUMN, [
    ...strikes.slice(struck).map(({ cell }) => ({ cell, radius: 1, colour: COLOURS.fire })),
    { cell: hero.cell, radius: 1.5, colour: "#ffffff" },
  ]);
}
