import type { JSX } from "preact";
import { pilotOf } from "../../../game/bots.ts";
import type { Course } from "../../../game/course.ts";
import { fire } from "../../../game/fire/mod.ts";
import { pointOf, SIZE } from "../../../game/forest/board.ts";
import { toTicks } from "../../../game/game.ts";
import { advance, begin } from "../../../game/replay.ts";
import { SKILLS } from "../../../game/skill.ts";
import { streakOf } from "../forest/Stamps.tsx";
import { Still } from "../forest/Still.tsx";
import { Layers } from "./Scene.tsx";

const LATE_START_TICKS = toTicks(9);
const STREAK = 7;

export function FirePoster({ course }: { course?: Course }): JSX.Element {
  return course ? <Opening course={course} /> : <InTheThick />;
}

/** Shows a level's third bolt falling near an idle hero, with the whole board if it is shared. */
function Opening({ course: { mode, level, levelId } }: { course: Course }): JSX.Element {
  const state = fire.start(mode, level!.seed, undefined, level);
  while (state.struck < 3 && !fire.outcome(state)) fire.step(state, 0);
  const width = levelId ? SIZE : 60;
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

/** Shows a bot that has set off late, stamping its way through a blaze. */
function InTheThick(): JSX.Element {
  const play = begin(fire, { mode: "level-3", seed: fire.levels[2].seed });
  const [{ state }, pilot] = [play, pilotOf(fire, SKILLS.best, 1)];
  while (state.tick < LATE_START_TICKS) advance(play, () => 0);
  while (!play.outcome && streakOf(state, state.tick) < STREAK) advance(play, pilot);
  const [x, y] = pointOf(state.hero.cell);
  return (
    <Still about={[x + 3, y + 1]} width={30}>
      <Layers state={state} time={state.tick + 4} ghosts={[]} close />
    </Still>
  );
}
