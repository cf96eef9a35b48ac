// The weather over the board: the cloud, its marks, and the bolts.

import type { JSX } from "preact";
import { type FireState, FLASH_TICKS, flashing, marked } from "../../../game/fire/rules.ts";
import { cloudAt, type Strike } from "../../../game/fire/weather.ts";
import { between } from "../../../game/random.ts";
import { middleOf } from "../forest/cells.ts";
import { following } from "../forest/Hero.tsx";
import { Layer, Mover } from "../Layer.tsx";

/** A billow of the cloud is this far from the next. */
const BILLOW_GAP = 1.6; // cells
const BOLT_JOINTS = 8;
export const LIGHT = "#d9ecff";
export const READY = "#5dff9d";
const AHEAD = "#5fe0ff";
const BRACKETS = "M-1-.4V-1h.6M.4-1H1v.6M1 .4V1H.4M-.4 1H-1V.4";

export interface Moment {
  state: FireState;
  time: number;
}

/** The storm's cloud. It is drawn under the fire, so that it never dims a flame. */
export function Overcast({ state: { storm }, time }: Moment): JSX.Element | null {
  if (!storm) return null;
  const drift = (time: number) => {
    const [x, y] = cloudAt(storm, time);
    return { at: [x + 0.5, y + 0.5] as const };
  };
  return (
    <Mover time={time} moves={drift} shows={[storm.radius]}>
      <Cloud radius={storm.radius + 1} />
    </Mover>
  );
}

export function Marks({ state, time }: Moment): JSX.Element | null {
  const { storm } = state;
  if (!storm) return null;
  return (
    <>
      {marked(state).flatMap(({ tick, cell }) => {
        const colour = cell === state.hero.cell ? READY : AHEAD;
        return [
          <Layer key={`${tick} ${cell}`} at={middleOf(cell)} shows={[colour]}>
            <Mark colour={colour} data-mark />
          </Layer>,
          <Mover
            key={`ring ${tick} ${cell}`}
            at={middleOf(cell)}
            time={time}
            moves={(time) => ({ scale: 0.32 + 0.4 * (tick - time) / storm.warningTicks })}
            shows={[colour]}
          >
            <circle
              r="5"
              fill={cell === state.hero.cell ? `${READY}44` : "none"}
              stroke={colour}
              stroke-width=".35"
              stroke-dasharray={cell === state.hero.cell ? undefined : "2.6 1.3"}
            />
          </Mover>,
        ];
      })}
    </>
  );
}

export function Mark(
  { colour = AHEAD, ...marks }: { colour?: string; "data-mark"?: boolean },
): JSX.Element {
  return (
    <>
      <path d="M-.5-.5h1v1h-1z" fill={colour} fill-opacity=".8" />
      <path d={BRACKETS} fill="none" stroke={colour} stroke-width=".22" {...marks} />
    </>
  );
}

/** A badge over the hero's head, so that standing on the mark is more than a change of colour. */
export function OnTheMark({ state, time }: Moment): JSX.Element {
  return (
    <Mover {...following(state.hero, time)}>
      <g transform="translate(0 -2.7)" data-on-mark>
        <circle r=".95" fill={READY} />
        <path d="M-.5 0l.35.4.65-.8" fill="none" stroke="#06210f" stroke-width=".28" />
      </g>
    </Mover>
  );
}

/** The cloud, seen from above: billows round an eye that is clear, since all the action is in it. */
export function Cloud({ radius }: { radius: number }): JSX.Element {
  const count = Math.round(2 * Math.PI * radius / BILLOW_GAP);
  /** A shape at each of a ring of places, which are the same for the same `seed`. */
  const ring = (out: number, seed: number, shape = "h0") => {
    const random = { seed };
    return Array.from({ length: count }, (_, i) => {
      const angle = (i + between(random, 0, 0.6)) / count * 2 * Math.PI;
      const reach = radius + out + between(random, -0.6, 0.6);
      return `M${
        [Math.cos(angle), Math.sin(angle)].map((way) => (way * reach).toFixed(1))
      }${shape}`;
    }).join("");
  };
  const [inner, outer] = [ring(1.2, 1), ring(2.4, 2)];
  const rain = [3, 1.6].map((share) => ring(-radius / share, 10 * share, "l-.25.8")).join("");
  return (
    <g stroke-linecap="round">
      <circle r={radius + 1} fill="#0d1440" fill-opacity=".3" />
      <path d={rain} stroke="#b9c9ff80" stroke-width=".08" />
      <g opacity=".68">
        <path d={inner + outer} stroke="#262d5c" stroke-width="3.2" />
        <path d={outer} transform="translate(-.1 -.5)" stroke="#9aa8de" stroke-width="2.9" />
        <path d={outer} transform="translate(0 -.2)" stroke="#4e5a98" stroke-width="2.8" />
        <path d={inner} transform="translate(-.1 -.4)" stroke="#7c8ac6" stroke-width="2.4" />
        <path d={inner} stroke="#3b457e" stroke-width="2.4" />
      </g>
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
