// What stamping out a flame looks like: a splash at once, and then steam.

import type { JSX } from "preact";
import { isLean } from "../../../client/play/lean.ts";
import { beatOf, Layer, Mover } from "../Layer.tsx";
import type { Forest } from "./Blaze.tsx";
import { middleOf } from "./cells.ts";

const SPLASH_TICKS = 14;
const STEAM_TICKS = 90;
const MAX_PUFFS = 14;
/** A stamp this soon after another carries on its streak. */
const STREAK_TICKS = 45;

type Stamped = Pick<Forest, "stamps">;

/** How many flames have been stamped out in a row, up to a tick. */
export function streakOf({ stamps }: Stamped, tick: number): number {
  const tickAfter = (i: number) => stamps[i + 1]?.tick ?? tick;
  return stamps.length - 1 -
    stamps.findLastIndex((stamp, i) => tickAfter(i) - stamp.tick > STREAK_TICKS);
}

export function Stamps({ stamps, time }: Stamped & { time: number }): JSX.Element | null {
  const last = stamps.at(-1);
  if (!last || time - last.tick >= STEAM_TICKS) return null;
  const splashes = (time: number) => {
    const age = Math.min((time - last.tick) / SPLASH_TICKS, 1);
    return { at: middleOf(last.cell), scale: 0.35 + 0.5 * Math.sqrt(age), opacity: 1 - age * age };
  };
  return (
    <>
      {!isLean.value && (
        <Layer shows={[stamps, beatOf(time)]}>
          <Steam stamps={stamps} time={time} />
        </Layer>
      )}
      <Mover time={time} moves={splashes}>
        <g class="flash" fill="none" stroke-linecap="round" data-splash>
          <circle r="2.2" stroke="#fff" stroke-width=".3" />
          <circle r="3.2" stroke="#8fd3ff" stroke-width=".55" stroke-dasharray="0 2.01" />
        </g>
      </Mover>
    </>
  );
}

function Steam({ stamps, time }: Stamped & { time: number }): JSX.Element {
  return (
    <g fill="url(#cold)">
      {stamps.slice(-MAX_PUFFS).map(({ tick, cell }, i) => {
        const age = (time - tick) / STEAM_TICKS;
        const [x, y] = middleOf(cell);
        return age < 1 && (
          <circle
            key={i}
            cx={x + age * (1 + cell % 3 / 2)}
            cy={y - 4 * age}
            r={0.9 + 1.8 * age}
            fill-opacity={(1 - age) * 0.8}
          />
        );
      })}
    </g>
  );
}
