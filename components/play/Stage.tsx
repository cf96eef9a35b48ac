import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import { FrameTime } from "../games/frames.ts";
import type { Size, View } from "../games/view.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { type Moving, useMoment } from "./moments.ts";

interface StageProps extends Moving {
  ghosts: GameState[];
  zoomed: boolean;
  children?: ComponentChildren;
}

/** A game page's CSS classes, which lay it out correctly before its script has run. */
export function pageClass(view: View): string {
  const classes = [
    "game-page",
    view.game.id,
    view.looks,
    view.opensClose && "opens-close",
  ];
  return classes.filter(Boolean).join(" ");
}

export function Stage({ ghosts, zoomed, children, ...moving }: StageProps): JSX.Element {
  const { view, state, time } = moving;
  useMoment(moving);
  const stage = useRef<HTMLDivElement>(null);
  // The server cannot know the stage's size, so it draws for a laptop.
  const size = useSignal<Size>([1280, 660]);
  // The style sheet decides what counts as small, so that a page is right before its script has
  // run.
  const small = useSignal(false);
  const opensClose = small.value || !!view.opensClose;
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: { width, height } }]) => {
      small.value = getComputedStyle(stage.current!).getPropertyValue("--is-small") === "1";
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
      {...UNTRANSLATED}
      role="group"
      aria-label={`${view.game.title} scene`}
    >
      <FrameTime.Provider value={time}>
        <view.Scene
          state={state}
          time={time.peek()}
          ghosts={ghosts}
          size={size.value}
          close={opensClose !== zoomed}
        >
          {children}
        </view.Scene>
      </FrameTime.Provider>
    </div>
  );
}
