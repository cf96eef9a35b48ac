import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { pointOf } from "../../game/fire/board.ts";
import { fire } from "../../game/fire/mod.ts";
import { clamp } from "../../game/range.ts";
import { useBrightCells } from "../forest/Ground.tsx";
import { Layers } from "./Scene.tsx";

/** Shows a level's opening, or else a close view as the last bolt falls on a lazy hero. */
export function FirePoster({ course }: { course?: Course }): JSX.Element {
  const { mode = "level-3", level } = course ?? {};
  const state = fire.start(mode, level?.seed ?? 4);
  while (state.struck < (level ? 3 : 5)) fire.step(state, 0);
  const [width, height] = level ? [60, 35] : [48, 28];
  const [bolt, hero] = [state.strikes[state.struck - 1], state.hero].map(({ cell }) =>
    pointOf(cell)
  );
  const [x, y] = [(bolt[0] + hero[0]) / 2, (bolt[1] + hero[1]) / 2];
  const [left, top] = [
    clamp(x - width / 2, 0, 100 - width),
    clamp(y - height * 0.6, 0, 100 - height),
  ];
  const bright = useBrightCells(state);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`${left} ${top} ${width} ${height}`}>
      <Layers state={state} time={state.tick} ghosts={[]} bright={bright} close />
    </svg>
  );
}
