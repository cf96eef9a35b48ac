import type { JSX } from "preact";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { type Moving, useMoment } from "./moments.ts";

/** The figures change with the scene's beat. New text on every frame would cost each a layout. */
export function Stats(moving: Moving): JSX.Element {
  const { view, state } = moving;
  useMoment(moving);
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
