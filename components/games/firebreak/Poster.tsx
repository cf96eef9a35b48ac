import type { JSX } from "preact";
import { pilotOf } from "../../../game/bots.ts";
import type { Course } from "../../../game/course.ts";
import { firebreak } from "../../../game/firebreak/mod.ts";
import { pointOf, SIZE } from "../../../game/forest/board.ts";
import { toTicks } from "../../../game/game.ts";
import { advance, begin } from "../../../game/replay.ts";
import { SKILLS } from "../../../game/skill.ts";
import { Still } from "../forest/Still.tsx";
import { Layers } from "./Scene.tsx";
import { watch } from "./watch.ts";

const NEARLY_CLOSED_CELLS = 6;
const SHARED_TICKS = toTicks(12);

export function FirebreakPoster({ course }: { course?: Course }): JSX.Element {
  return course?.levelId ? <Untended course={course} /> : <NearlyRinged course={course} />;
}

/** Shows all of a shared level, early in a round that nobody plays. A bot would cost too much. */
function Untended({ course: { mode, level } }: { course: Course }): JSX.Element {
  const play = begin(firebreak, { mode, seed: level!.seed, level });
  const { state } = play;
  while (!play.outcome && state.tick < SHARED_TICKS) advance(play, () => 0);
  return (
    <Still about={[0, 0]} width={SIZE}>
      <Layers state={state} time={state.tick} ghosts={[]} close />
    </Still>
  );
}

/** Shows a bot about to close a ring on a fire. */
function NearlyRinged({ course }: { course?: Course }): JSX.Element {
  const { mode = "level-3", level = firebreak.levels[2] } = course ?? {};
  const play = begin(firebreak, { mode, seed: level.seed });
  const { state } = play;
  const pilot = pilotOf(firebreak, { ...SKILLS.middling, error: 0.02 }, 1);
  const isRipe = () => {
    const { length } = watch(state).gaps;
    return state.caught > 70 && length > 0 && length <= NEARLY_CLOSED_CELLS;
  };
  while (!play.outcome && !isRipe()) advance(play, pilot);
  const [hero, fire] = [state.hero.cell, watch(state).loose[0]?.outbreak.cell ?? state.hero.cell]
    .map(pointOf);
  return (
    <Still about={[(hero[0] + fire[0]) / 2, (hero[1] + fire[1]) / 2]} width={course ? 66 : 42}>
      <Layers state={state} time={state.tick} ghosts={[]} close />
    </Still>
  );
}
