import type { FirebreakState } from "../../../game/firebreak/state.ts";
import { COLOURS, SUMMER } from "../forest/cells.ts";
import { forestSketch } from "../forest/sketch.ts";
import type { Sketch } from "../sketch.ts";

export function firebreakSketch({ board, outbreaks: all, hero, tick }: FirebreakState): Sketch {
  const outbreaks = all.filter(({ startsAt }) => startsAt >= tick);
  return forestSketch(board, SUMMER, [
    ...outbreaks.map(({ cell, radius }) => ({ cell, radius: radius + 1.3, colour: "#ff7a1a" })),
    ...outbreaks.map(({ cell, radius }) => ({ cell, radius: radius + 0.3, colour: COLOURS.fire })),
    { cell: hero.cell, radius: 1.5, colour: "#ffffff" },
  ]);
}
