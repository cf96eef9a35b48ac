// A game's whole ground on the projector, with a marker for each player.

import { type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../../../game/game.ts";
import { FrameTime } from "../../games/frames.ts";
import type { Overview } from "../../games/overview.ts";
import type { Size } from "../../games/view.ts";
import { type Runner, Runners } from "../../together/Runners.tsx";

interface WideStageProps {
  label: string;
  overview: Overview;
  runners: Runner[];
  time: ReadonlySignal<number>;
  /** One player's round, to draw under the markers. It is drawn again when a signal that this reads changes. */
  ground(): { state: GameState; time: number };
  isLive?: boolean;
}

export function WideStage(
  { label, overview, runners, time, ground, isLive }: WideStageProps,
): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const size = useSignal<Size>([1400, 900]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) =>
      size.value = [width, height]
    );
    observer.observe(stage.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={stage} class="stage" role="img" aria-label={label}>
      <Ground {...{ overview, ground, size }} />
      <div class="world over">
        <FrameTime.Provider value={time}>
          <Runners {...{ runners, isLive }} marker={overview.marker} />
        </FrameTime.Provider>
      </div>
    </div>
  );
}

function Ground(
  { overview, ground, size }: Pick<WideStageProps, "overview" | "ground"> & { size: Signal<Size> },
): JSX.Element {
  return <overview.Ground {...ground()} size={size.value} />;
}
