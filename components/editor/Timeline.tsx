import type { JSX } from "preact";
import type { Hand } from "../../client/editor/hand.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";

/** A slider that shows the round at any second, with nobody playing. */
export function Timeline({ hand, seconds }: { hand: Hand; seconds: number }): JSX.Element {
  const { second } = hand.grip.value;
  const timed = hand.things.value.filter((thing) => thing.second !== undefined);
  return (
    <div class="timeline">
      <label for="timeline">
        Time <b class="number" {...UNTRANSLATED}>{Math.round(second)} s</b>
      </label>
      <div>
        <svg aria-hidden="true">
          {timed.map((thing) => (
            <svg
              key={thing.field}
              class={thing.field === hand.picked.value ? "marker picked" : "marker"}
              x={`${100 * thing.second! / seconds}%`}
              y="50%"
              onClick={() => hand.pick(thing)}
            >
              <g transform="scale(10)">
                <circle r="1" class="signed" />
                <text y=".42">{thing.sign}</text>
              </g>
            </svg>
          ))}
        </svg>
        <input
          id="timeline"
          type="range"
          max={seconds}
          value={second}
          onInput={({ currentTarget }) => hand.hold({ second: currentTarget.valueAsNumber })}
        />
      </div>
    </div>
  );
}
