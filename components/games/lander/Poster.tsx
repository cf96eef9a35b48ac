import type { JSX } from "preact";
import type { Course } from "../../../game/course.ts";
import { toTicks, UP } from "../../../game/game.ts";
import { lander } from "../../../game/lander/mod.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { SIDE } from "../Layer.tsx";
import { METRE } from "./camera.ts";
import { Layers } from "./Scene.tsx";

/** Shows the whole world of a level, or else the last metres of a landing. */
export function LanderPoster({ course }: { course?: Course }): JSX.Element {
  const close = !course?.level;
  const state = lander.start(
    course?.mode ?? "classic",
    course?.level?.seed ?? 12,
    undefined,
    course?.level,
  );
  // On a shared level, three seconds may be enough to crash.
  while (state.tick < toTicks(3) && !course?.levelId) lander.step(state, 0);
  if (close) Object.assign(state.ship, { x: state.pad.x - 5, y: state.pad.y + 9, vx: 1, vy: -2.5 });
  lander.step(state, UP);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${(SIDE - WORLD_WIDTH * METRE) / 2} 0 ${WORLD_WIDTH * METRE} ${SIDE}`}
      font-family="system-ui, sans-serif"
      font-weight="bold"
    >
      <Layers
        ghosts={[]}
        state={state}
        time={state.tick}
        size={[WORLD_WIDTH * 6, WORLD_HEIGHT * 6]}
      />
    </svg>
  );
}
