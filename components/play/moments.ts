import { computed, type ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import { beatOf } from "../games/Layer.tsx";
import type { View } from "../games/view.ts";

/** A state changes in place, so it is the `time` signal that says when to draw it again. */
export interface Moving {
  view: View;
  state: GameState;
  time: ReadonlySignal<number>;
  /** A running round is drawn on each beat. A stopped one is drawn at its exact time. */
  running: boolean;
}

/** Draws a component again on each beat, as the scene's own numbers are. */
export function useBeat(time: ReadonlySignal<number>): number {
  return useMemo(() => computed(() => beatOf(time.value)), [time]).value;
}

/** Draws a component again on each beat, and whenever its view finds that urgent. */
export function useMoment({ view, state, time, running }: Moving): void {
  const moment = () => running ? `${beatOf(time.value)} ${view.urgent(state)}` : time.value;
  useMemo(() => computed(moment), [time, state, running]).value;
}
