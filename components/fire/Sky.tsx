// The weather over the board: the cloud, its marks, and the bolts.

import type { JSX } from "preact";
import { type FireState, FLASH_TICKS, flashing, marked } from "../../game/fire/rules.ts";
import { cloudAt, type Strike } from "../../game/fire/weather.ts";
import { between } from "../../game/random.ts";
import { Layer } from "../Layer.tsx";
import { middleOf } from "./cells.tsx";

const PUFFS = 11;
const BOLT_JOINTS = 8;
export const LIGHT = "#d9ecff";

export interface Moment {
  state: FireState;
  time: number;
}

export function Weather({ state, time }: Moment): JSX.Element | null {
  const { storm } = state;
  if (!storm) return null;
  const [x, y] = cloudAt(storm, time);
  return (
    <>
      <Layer at={[x + 0.5, y + 0.5]}>
        <Cloud radius={storm.radius + 1} />
      </Layer>
      {marked(state).flatMap(({ tick, cell }) => [
        <Layer key={`${tick} ${cell}`} at={middleOf(cell)}>
          <path
            d="M-.5-.5h1v1h-1zM0-.5v-1M0 .5v1M-.5 0h-1M.5 0h1"
            fill="#d9ecff55"
            stroke={LIGHT}
            stroke-width=".25"
            data-mark
          />
        </Layer>,
        <Layer
          key={`ring ${tick} ${cell}`}
          at={middleOf(cell)}
          scale={0.2 + 0.65 * (tick - time) / storm.warningTicks}
        >
          <circle r="5" fill="none" stroke="#5fe0ff" stroke-width=".6" stroke-dasharray="2.6 1.3" />
        </Layer>,
      ])}
    </>
  );
}

/** Seen from above and nearly clear, since all the action is under it. */
function Cloud({ radius }: { radius: number }): JSX.Element {
  let outline = `M${radius} 0`;
  for (let i = 1; i <= PUFFS; i++) {
    const angle = (i + i % PUFFS % 3 * 0.17) / PUFFS * 2 * Math.PI;
    outline += `A1 1 0 0 1 ${(Math.cos(angle) * radius).toFixed(1)} ${
      (Math.sin(angle) * radius).toFixed(1)
    }`;
  }
  return (
    <g stroke="#b9c9ff" stroke-opacity=".7" stroke-width=".22">
      <path d={outline} fill="#6f8cff2b" />
      <path
        transform={`translate(0 ${-radius * 1.25 - 2})`}
        d="M-3.5 1a1.5 1.5 0 0 1 .4-3 2.3 2.3 0 0 1 4.2-1 2 2 0 1 1 2 4zM-2.5 1.5l-.6 2M0 1.5l-.6 2M2.5 1.5l-.6 2"
        fill="#aab8e899"
      />
    </g>
  );
}

export function Bolts({ state, time }: Moment): JSX.Element {
  return (
    <>
      {flashing(state).map((strike) => (
        <Layer
          key={strike.cell}
          at={middleOf(strike.cell)}
          opacity={1 - ((time - strike.tick) / FLASH_TICKS) ** 3}
        >
          <g class="flash" fill="none" stroke-linejoin="round">
            <circle r="7" fill="url(#cold)" />
            <path d={bolt(strike)} stroke="#8fb8ff" stroke-opacity=".45" stroke-width="1.3" />
            <path d={bolt(strike)} stroke="#fff" stroke-width=".4" />
            <path d="M-.5-.5h1v1h-1z" fill="#fff" />
          </g>
          <circle r="1.2" fill="none" stroke={LIGHT} stroke-width=".25" data-strike={strike.cell} />
        </Layer>
      ))}
    </>
  );
}

/** A jagged line up from the origin, with two branches. */
function bolt({ tick, cell }: Strike): string {
  const random = { seed: tick + cell };
  let [trunk, branches, x] = ["M0 0", "", 0];
  for (let i = 1; i <= BOLT_JOINTS; i++) {
    x += between(random, 0.3, 2) * (i % 2 ? 1 : -1);
    trunk += `L${x} ${-2.2 * i}`;
    if (i % 3 === 0) {
      branches += `M${x} ${-2.2 * i}l${i % 2 ? "2 1.5-.4 1.5 1.5 2" : "-2 1.5 .4 1.5-2 2"}`;
    }
  }
  return trunk + branches;
}
