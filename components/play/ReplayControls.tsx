import type { ComponentChildren, JSX } from "preact";
import type { Playback } from "../../client/play/playback.ts";
import { toSeconds } from "../../game/game.ts";
import { PAUSE, PLAY } from "../ui/Icon.tsx";
import { Tool } from "./Bar.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** The slider's own step is one tick, which is too fine for a key. */
const KEY_SECONDS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

export function ReplayControls(
  { playback, children }: { playback: Playback; children: ComponentChildren },
): JSX.Element {
  const running = playback.isRunning;
  const tick = Math.min(Math.floor(playback.time.value), playback.length);
  const grab = () => {
    playback.scrubbing = true;
    const letGo = new AbortController();
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, () => {
        playback.scrubbing = false;
        letGo.abort();
      }, { signal: letGo.signal });
    }
  };
  return (
    <div class="row replay-controls">
      <Tool
        label={running ? "Pause" : "Play"}
        icon={running ? PAUSE : PLAY}
        onClick={() => playback.toggle()}
      />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${toSeconds(tick).toFixed(0)} s`}
        max={playback.length}
        value={tick}
        onPointerDown={grab}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          if (!KEY_SECONDS[event.key] || event.altKey || event.metaKey) return;
          event.preventDefault();
          playback.skip(KEY_SECONDS[event.key]);
        }}
      />
      <select
        aria-label="Speed"
        value={playback.speed.value}
        onInput={(event) => playback.speed.value = Number(event.currentTarget.value)}
      >
        {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}×</option>)}
      </select>
      <div class="row links">{children}</div>
    </div>
  );
}
