// The round on its game's own scene, all of it at once, with whatever the pilot has drawn.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lab } from "../../client/lab/lab.ts";
import type { Aim } from "../../client/lab/lessons/lesson.ts";
import type { Notes } from "../../client/pilot/notes.ts";
import type { Playback } from "../../client/play/playback.ts";
import type { GameState } from "../../game/game.ts";
import { clamp } from "../../game/range.ts";
import { idOf } from "../../game/registry.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import type { View } from "../games/view.ts";
import { Tool } from "../play/Bar.tsx";
import { ReplayControls } from "../play/ReplayControls.tsx";
import { Line, UNTRANSLATED } from "../ui/Line.tsx";

const [BACK, ON] = ["M7 5v14M18 6v12l-8-6z", "M17 5v14M6 6v12l8-6z"];

export function Viewer({ lab, view }: { lab: Lab; view: View }): JSX.Element {
  const { playback, round, result } = lab.shown.value;
  const { lesson } = lab.task.value;
  const aimIn = lesson?.rounds.some(({ mode, seed }) => mode === round.mode && seed === round.seed)
    ? (state: GameState) => lesson.aim(state, round)
    : undefined;
  const step = (ticks: number) => () => {
    playback.paused.value = true;
    playback.seek(clamp(playback.state.tick + ticks, 0, playback.length));
  };
  return (
    <>
      <div class={`frame ${view.looks ?? ""}`}>
        <Scene view={view} playback={playback} strokes={result?.flown.strokes} aimIn={aimIn} />
      </div>
      <ReplayControls playback={playback}>
        <Tool label="A tick back" icon={BACK} onClick={step(-1)} />
        <Tool label="A tick on" icon={ON} onClick={step(1)} />
      </ReplayControls>
    </>
  );
}

interface SceneProps {
  view: View;
  playback: Playback;
  strokes?: Notes["strokes"];
  aimIn?(state: GameState): Aim;
}

function Scene({ view, playback, strokes, aimIn }: SceneProps): JSX.Element {
  const { Ground, Player, size, toSheet } = OVERVIEWS[idOf(view.game)];
  const moment = { time: playback.time.value, state: playback.state, size };
  const byTick = useMemo(() => {
    const found: Notes["strokes"][] = [];
    for (const stroke of strokes ?? []) (found[stroke.tick] ??= []).push(stroke);
    return found;
  }, [strokes]);
  const aim = aimIn?.(moment.state);
  return (
    <>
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
    </>
  );
}
