// A round on its game's own scene, all of it at once, with its goal and whatever the pilot has drawn.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ShownRound } from "../../client/lab/flights.ts";
import type { Notes } from "../../client/pilot/notes.ts";
import { idOf } from "../../game/registry.ts";
import type { Lesson } from "../../protocol/lessons/lesson.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import type { View } from "../games/view.ts";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";

export interface RoundSceneProps extends ShownRound {
  view: View;
  lesson?: Lesson;
}

export function RoundScene(
  { view, lesson, playback, round, result }: RoundSceneProps,
): JSX.Element {
  const strokes = result?.flown.strokes;
  const { Ground, Player, size, toSheet } = OVERVIEWS[idOf(view.game)];
  const moment = { time: playback.time.value, state: playback.state, size };
  const byTick = useMemo(() => {
    const found: Notes["strokes"][] = [];
    for (const stroke of strokes ?? []) (found[stroke.tick] ??= []).push(stroke);
    return found;
  }, [strokes]);
  const isOfLesson = lesson?.rounds.some(({ mode, seed }) =>
    mode === round.mode && seed === round.seed
  );
  const aim = isOfLesson ? lesson!.aim(moment.state, round) : undefined;
  return (
    <div class={`frame ${view.game.id} ${view.looks ?? ""}`}>
      <div class="sheet" role="img" aria-label={`${view.game.title} scene`} {...UNTRANSLATED}>
        <Ground {...moment} />
        <svg class="overlay" viewBox={`0 0 ${size.join(" ")}`}>
          {aim?.boxes.map(([x1, y1, x2, y2], i) => (
            <polygon
              key={i}
              class="aim"
              points={String(([[x1, y1], [x2, y1], [x2, y2], [x1, y2]] as const).map(toSheet))}
              data-goal
            />
          ))}
          {Player && <Player {...moment} />}
          {byTick[moment.state.tick]?.map(({ ends: [x1, y1, x2, y2], colour }, i) => (
            <path
              key={i}
              class={x1 === x2 && y1 === y2 ? "drawn dot" : "drawn"}
              d={`M${toSheet([x1, y1])}L${toSheet([x2, y2])}`}
              stroke={colour}
              data-drawn
            />
          ))}
        </svg>
      </div>
      {aim && <Line class="aim-label">{aim.label}</Line>}
    </div>
  );
}
