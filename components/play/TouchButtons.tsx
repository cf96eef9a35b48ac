import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Controls } from "../../client/input/controls.ts";
import { usesPads } from "../../client/input/touch.ts";
import type { Phase } from "../../client/play/phases.ts";
import { type Buttons, DIRECTIONS } from "../../game/game.ts";
import { DIRECTION_NAMES } from "../games/directions.ts";
import type { View } from "../games/view.ts";
import { ARROW, Icon } from "../ui/Icon.tsx";

/** The buttons stay over the result for this long, since thumbs may still be tapping. */
const LINGER_MS = 1200;
const LINGER_AFTER_TAP_MS = 700;

interface TouchButtonsProps {
  view: View;
  controls: Controls;
  phase: Phase;
}

/** The style sheet lays them over the stage, or as pads in room of their own. */
export function TouchButtons({ view, controls, phase }: TouchButtonsProps): JSX.Element {
  const [{ held }, { buttons }] = [controls, view.game];
  const lingers = useLingering(phase, held.value);
  return (
    <div class={`pads ${usesPads.value ? "apart" : "on-stage"} ${lingers ? "lingering" : ""}`}>
      {view.Stick && !usesPads.value
        ? <view.Stick controls={controls} />
        : DIRECTIONS.map((button, i) =>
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
