import type { JSX } from "preact";
import type { Course } from "../../../game/course.ts";
import { fire } from "../../../game/fire/mod.ts";
import { pointOf, SIZE } from "../../../game/forest/board.ts";
import { Still } from "../forest/Still.tsx";
import { Layers } from "./Scene.tsx";

/**
 * Shows a level's opening, with the whole board if it is shared. With no level, shows a close view
 * of a bolt falling near an idle hero.
 */
export function FirePoster({ course }: { course?: Course }): JSX.Element {
  const { mode = "level-3", level } = course ?? {};
  const state = fire.start(mode, level?.seed ?? 4, undefined, level);
  while (state.struck < (level ? 3 : 5) && !fire.outcome(state)) fire.step(state, 0);
  const width = course?.levelId ? SIZE : level ? 60 : 48;
  const [bolt, hero] = [state.strikes[state.struck - 1] ?? state.hero, state.hero].map(({ cell }) =>
    pointOf(cell)
  );
  const [x, y] = [(bolt[0] + hero[0]) / 2, (bolt[1] + hero[1]) / 2];
  return (
    <Still about={[x, y - width / 17]} width={width}>
      <Layers state={state} time={state.tick} ghosts={[]} close />
    </Still>
  );
}
