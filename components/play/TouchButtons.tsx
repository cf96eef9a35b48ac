import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type Buttons, DIRECTIONS } from "../../game/game.ts";
import { ARROW, Icon } from "../Icon.tsx";

/** In the order of `DIRECTIONS`. */
export const DIRECTION_NAMES = ["up", "right", "down", "left"];

export function Pads(
  { buttons, held }: { buttons: Buttons; held: ReadonlySignal<Buttons> },
): JSX.Element {
  return (
    <div class="pads">
      {DIRECTIONS.map((button, i) =>
        (buttons & button) > 0 && (
          <button
            key={button}
            type="button"
            tabIndex={-1}
            class={DIRECTION_NAMES[i] + (held.value & button ? " held" : "")}
            data-button={button}
            aria-label={DIRECTION_NAMES[i]}
          >
            <Icon path={ARROW} />
          </button>
        )
      )}
    </div>
  );
}
