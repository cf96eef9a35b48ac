import type { JSX } from "preact";
import type { Course } from "../../game/course.ts";
import { SIZE } from "../../game/fire/board.ts";
import { fire } from "../../game/fire/mod.ts";
import { Layers } from "./Scene.tsx";

/** Shows the whole board of a level, or else a close view as the last bolt falls on a lazy hero. */
export function FirePoster({ course }: { course?: Course }): JSX.Element {
  const close = !course?.level;
  const state = course?.level
    ? fire.start(course.mode, course.level.seed)
    : fire.start("level-3", 4);
  while (state.struck < (close ? 6 : 2)) fire.step(state, 0);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={close ? "20 19 64 38" : `0 0 ${SIZE} ${SIZE}`}>
      <Layers state={state} time={state.tick} />
    </svg>
  );
}
