import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameState } from "../../game/game.ts";
import { beatOf } from "../Layer.tsx";
import type { View } from "../view.ts";
import { UNTRANSLATED } from "../Line.tsx";

/** A state changes in place, so it is the `time` signal that says when to draw it again. */
export interface Moving {
  view: View;
  state: GameState;
  time: ReadonlySignal<number>;
}

/** Draws a component again on each beat, as the scene's own numbers are. */
export function useBeat(time: ReadonlySignal<number>): number {
  return useMemo(() => computed(() => beatOf(time.value)), [time]).value;
}

/** While a round runs, the figures keep the beat. Once it stands, they are exact. */
export function Stats({ view, state, time, running }: Moving & { running: boolean }): JSX.Element {
  const beat = useBeat(time);
  return <Figures view={view} state={state} moment={running ? beat : time.value} />;
}

/** The state changes in place, so it is `moment` that has the figures drawn again. */
function Figures({ view, state }: Omit<Moving, "time"> & { moment: number }): JSX.Element {
  return (
    <dl class="stats">
      {view.stats(state).map(({ id, label, value, unit, tone }) => (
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
