import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import { writeText } from "../frames.ts";
import { beatOf } from "../Layer.tsx";
import type { View } from "../view.ts";
import { UNTRANSLATED } from "../Line.tsx";

/** A state changes in place, so it is the `time` signal that says when to draw it again. */
export interface Moving {
  view: View;
  state: GameState;
  time: ReadonlySignal<number>;
  /** While it runs, it is drawn on a beat. Once it stands, it is drawn exactly. */
  running: boolean;
}

/** Draws a component again on each beat, as the scene's own numbers are. */
export function useBeat(time: ReadonlySignal<number>): number {
  return useMemo(() => computed(() => beatOf(time.value)), [time]).value;
}

/** Draws a component again on each beat, and whenever what `urgent` says has changed. */
export function useMoment({ state, time, running }: Moving, urgent: () => string): void {
  const moment = () => running ? `${beatOf(time.value)} ${urgent()}` : time.value;
  useMemo(() => computed(moment), [time, state, running]).value;
}

/** The figures are written straight into the page on each frame, so that they run smoothly. */
export function Stats({ view, state, time }: Moving): JSX.Element {
  const list = useRef<HTMLDListElement>(null);
  const stats = useMemo(() => computed(() => (time.value, view.stats(state))), [time, state]);
  const shape = () =>
    stats.value.map(({ id, label, unit, tone }) => id + label + unit + tone).join();
  useMemo(() => computed(shape), [stats]).value;
  useLayoutEffect(() => {
    const texts = Array.from(list.current!.querySelectorAll("b"), (b) => b.firstChild as Text);
    return stats.subscribe((figures) => {
      if (figures.length === texts.length) {
        figures.forEach(({ value }, i) => writeText(texts[i], value));
      }
    });
  });
  return (
    <dl ref={list} class="stats">
      {stats.peek().map(({ id, label, value, unit, tone }) => (
        <div key={`${id} ${label}`} class={tone}>
          <dt>{label}</dt>
          <dd {...UNTRANSLATED}>
            <b data-stat={id}>{value}</b>
            {unit}
          </dd>
        </div>
      ))}
    </dl>
  );
}
