// What a chat program shows of a level's link, and of a card's.

import { ARTWORK } from "../../../components/games/artwork.ts";
import type { Sketch } from "../../../components/games/sketch.ts";
import type { Card, DailyResult } from "../../../components/site/DailyCard.tsx";
import { measureText } from "../../../components/ui/format.ts";
import type { Course } from "../../../game/course.ts";
import type { AnyMedal } from "../../../game/medals.ts";
import { wrap } from "../../../game/range.ts";
import { GAMES, idOf } from "../../../game/registry.ts";
import { replay } from "../../../game/replay.ts";
import { dailyNumber } from "../../../protocol/calendar.ts";
import { type Box, type Png, Raster, WHOLE } from "./raster.ts";

/** The same as in the style sheets. */
const INK = {
  night: "#0a0c18",
  panel: "#20264a",
  text: "#eeeef8",
  dim: "#a9b0d0",
  ember: "#ffb340",
};
const METALS: Record<AnyMedal, string> = {
  bronze: "#e8a070",
  silver: "#d5deee",
  gold: "#ffd34e",
  platinum: "#8ff0f0",
};
const MARGIN = 22;

export function drawLevel({ game, mode, level }: Course): Png {
  const sketch = ARTWORK[idOf(game)].sketch(game.start(mode, level!.seed, undefined, level));
  const width = sketch.size[0] * WHOLE.height / sketch.size[1];
  const raster = new Raster();
  raster.fill(WHOLE, INK.night);
  raster.sketch({ ...WHOLE, left: (WHOLE.width - width) / 2, width }, sketch);
  return raster.png();
}

/** Each game has a panel, with the end of its round, its score and its medal. */
export function drawCard({ date, results }: Card): Png {
  const raster = new Raster();
  raster.fill(WHOLE, INK.night);
  raster.write("Slow Burn", [MARGIN + 2, MARGIN], 24, INK.ember);
  raster.write(`Daily ${dailyNumber(date)}`, [WHOLE.width - MARGIN - 2, MARGIN], 24, INK.text, 1);
  const width = (WHOLE.width - MARGIN) / GAMES.length - MARGIN;
  for (const [i, { id, title }] of GAMES.entries()) {
    const box = { left: MARGIN + i * (width + MARGIN), top: 3 * MARGIN, width, height: width };
    const [middle, foot] = [box.left + width / 2, box.top + width];
    raster.fill({ ...box, height: WHOLE.height - 4 * MARGIN }, INK.panel);
    raster.write(title, [middle, foot + 16], 15, INK.dim, 0.5);
    const result = results.find(({ run }) => run.game === id);
    if (result) drawResult(raster, box, result);
    else raster.write("No score", [middle, foot - width / 2], 15, INK.dim, 0.5);
  }
  return raster.png();
}

function drawResult(raster: Raster, box: Box, { course, run, medal }: DailyResult): void {
  const { game, rankings: [main] } = course;
  const [middle, foot] = [box.left + box.width / 2, box.top + box.height];
  raster.sketch(box, squareOf(ARTWORK[idOf(game)].sketch(replay(game, run, run.inputs).state)));
  raster.write(measureText(main, run.score), [middle, foot + 50], 22, INK.text, 0.5);
  if (!medal) return;
  const y = box.top + 24;
  raster.line([middle - 42, y], [middle + 42, y], 16, METALS[medal]);
  raster.write(medal, [middle, y - 7], 14, INK.night, 0.5);
}

function squareOf({ size: [across, down], focus = across / 2, colourAt }: Sketch): Sketch {
  const left = Math.round(focus - down / 2);
  return { size: [down, down], colourAt: (x, y) => colourAt(wrap(left + x, across), y) };
}
