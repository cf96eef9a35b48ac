import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Phase } from "../../client/play/phases.ts";
import { type Buttons, DIRECTIONS } from "../../game/game.ts";
import { DIRECTION_NAMES } from "../games/directions.ts";
import { ARROW, Icon } from "../ui/Icon.tsx";

/** The buttons stay over the result for this long, since thumbs may still be tapping. */
const LINGER_MS = 1200;
const LINGER_AFTER_TAP_MS = 700;

interface TouchButtonsProps {
  buttons: Buttons;
  held: ReadonlySignal<Buttons>;
  phase: Phase;
}

export function TouchButtons({ buttons, held, phase }: TouchButtonsProps): JSX.Element {
  const lingers = useLingering(phase, held.value);
  return (
    <div class={lingers ? "pads lingering" : "pads"}>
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

function useLingering(phase: Phase, held: Buttons): boolean {
  const [lingers, setLingers] = useState(false);
  const until = useRef(0);
  useLayoutEffect(() => {
    if (phase !== "over") setLingers(phase === "playing");
    until.current = Date.now() + LINGER_MS;
  }, [phase]);
  useEffect(() => {
    if (phase !== "over" || held) return;
    const waitMs = Math.max(until.current - Date.now(), LINGER_AFTER_TAP_MS);
    const timer = setTimeout(() => setLingers(false), waitMs);
    return () => clearTimeout(timer);
  }, [phase, held]);
  return lingers && phase === "over";
}
