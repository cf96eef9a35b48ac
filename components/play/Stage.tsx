import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import type { Moving } from "./Bar.tsx";

interface StageProps extends Moving {
  ghost?: GameState;
  zoomed: boolean;
  children?: ComponentChildren;
}

export function Stage({ view, state, time, ghost, zoomed, children }: StageProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  // The server cannot know it, and draws for a laptop.
  const size = useSignal<[number, number]>([1280, 660]);
  // The style sheet decides this, so that a page is right before its script has run.
  const small = useSignal(false);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      small.value = getComputedStyle(stage.current!).getPropertyValue("--small") === "1";
      if (height > 0) size.value = [width, height];
    });
    observer.observe(stage.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={stage}
      class="stage"
      tabIndex={-1}
      role="group"
      aria-label={`${view.game.title} scene`}
    >
      <view.Scene
        state={state}
        time={time.value}
        ghost={ghost}
        size={size.value}
        close={small.value !== zoomed}
      />
      {children}
    </div>
  );
}
