import type { ComponentChildren, JSX } from "preact";
import type { Playback } from "../../client/playback.ts";
import { toSeconds } from "../../game/game.ts";
import { PAUSE, PLAY } from "../Icon.tsx";
import { Tool } from "./Bar.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4];

export function Transport(
  { playback, children }: { playback: Playback; children: ComponentChildren },
): JSX.Element {
  const playing = playback.playing.value;
  const tick = Math.min(Math.floor(playback.time.value), playback.length);
  return (
    <div class="transport">
      <Tool
        label={playing ? "Pause" : "Play"}
        icon={playing ? PAUSE : PLAY}
        onClick={() => playback.toggle()}
      />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={`${toSeconds(tick).toFixed(0)} s`}
        max={playback.length}
        value={tick}
        onInput={(event) => {
          playback.playing.value = false;
          playback.seek(event.currentTarget.valueAsNumber);
        }}
      />
      <select
        aria-label="Speed"
        value={playback.speed.value}
        onInput={(event) => playback.speed.value = Number(event.currentTarget.value)}
      >
        {SPEEDS.map((speed) => <option key={speed} value={speed}>{speed}×</option>)}
      </select>
      <div class="links">{children}</div>
    </div>
  );
}
