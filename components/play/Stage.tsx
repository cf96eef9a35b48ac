import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import type { Moving } from "./Bar.tsx";

interface StageProps extends Moving {
  ghost?: GameState;
  children?: ComponentChildren;
}

export function Stage({ view, state, time, ghost, children }: StageProps): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  // The server cannot know it, and draws for a laptop.
  const size = useSignal<[number, number]>([1280, 660]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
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
      <view.Scene state={state} time={time.value} ghost={ghost} size={size.value} />
      {children}
    </div>
  );
}
