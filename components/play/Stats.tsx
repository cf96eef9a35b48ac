import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { writeText } from "../games/frames.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import type { Moving } from "./moments.ts";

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
