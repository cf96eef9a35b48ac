import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { eachFrame } from "../client/round-clock.ts";
import { Playback } from "../client/playback.ts";
import { ZOOM } from "../components/Icon.tsx";
import { modeName } from "../components/labels.ts";
import { Bar, Stats, Tool } from "../components/play/Bar.tsx";
import { Stage } from "../components/play/Stage.tsx";
import { Transport } from "../components/play/ReplayControls.tsx";
import { VIEWS } from "../components/views.ts";
import type { Round } from "../game/game.ts";
import type { Inputs } from "../game/replay.ts";

interface ReplayProps extends Round {
  game: string;
  runId: string;
  date?: string;
  name: string;
  inputs: Inputs;
}

export default function Replay({ run }: { run: ReplayProps }): JSX.Element {
  const view = VIEWS[run.game];
  const playback = useMemo(() => new Playback(view.game, run, run.inputs), []);
  const zoomed = useSignal(false);
  useLayoutEffect(() => {
    const stop = new AbortController();
    eachFrame((ms) => playback.frame(ms), stop.signal);
    playback.playing.value = !matchMedia("(prefers-reduced-motion)").matches;
    return () => stop.abort();
  }, []);

  // Seeking back makes a new state, so this too draws on every frame.
  const moving = { view, time: playback.time, state: (playback.time.value, playback.state) };
  return (
    <main class={`cabinet replay ${run.game}`} data-replay={run.runId} data-zoomed={zoomed.value}>
      <Bar title={<bdi>{run.name}</bdi>} subtitle={`Replay: ${modeName(view.game, run.mode)}`}>
        {view.zooms && (
          <Tool
            label="Zoom"
            icon={ZOOM}
            pressed={zoomed.value}
            onClick={() => zoomed.value = !zoomed.value}
          />
        )}
      </Bar>
      <Stats {...moving} running={playback.playing.value} />
      <Stage {...moving} zoomed={zoomed.value} />
      <Transport playback={playback}>
        <a class="button primary" href={`/${run.game}?ghost=${run.runId}`}>Race this ghost</a>
        <a href={`/leaderboard/${run.game}?mode=${run.mode}${run.date ? `&date=${run.date}` : ""}`}>
          Leaderboard
        </a>
      </Transport>
    </main>
  );
}
