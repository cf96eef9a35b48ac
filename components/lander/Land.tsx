// The scenery. None of it changes during a flight.

import type { JSX } from "preact";
import type { Roof } from "../../game/lander/mission.ts";
import type { LanderState } from "../../game/lander/rules.ts";
import { type Ground, type Pad, SEGMENT_WIDTH, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import type { World } from "./worlds.ts";

/** Enough turns of the cylinder for the widest window. */
const TURNS = [-2, -1, 0, 1, 2];

/** The skyline of one turn. */
export function skyline(ground: Ground): string {
  return "M" +
    [...ground, ground[0]].map((y, i) => `${i * SEGMENT_WIDTH} ${-y.toFixed(1)}`).join(" ");
}

/** A skyline filled in below, overlapping the next turn so that no hairline shows. */
export function solid(ground: Ground): string {
  return `${skyline(ground)}l.3 .3V40H0`;
}

export function Around({ id }: { id: string }): JSX.Element {
  return (
    <>
      {TURNS.map((turn) => turn !== 0 && <use key={turn} href={`#${id}`} x={turn * WORLD_WIDTH} />)}
    </>
  );
}

export function Land({ state, world }: { state: LanderState; world: World }): JSX.Element {
  const { ground, pad, mission: { roof, rail } = {} } = state;
  return (
    <>
      <linearGradient id="rock" gradientUnits="userSpaceOnUse" x2="0" y1="-70" y2="0">
        <stop stop-color={world.rock[0]} />
        <stop offset="1" stop-color={world.rock[1]} />
      </linearGradient>
      <linearGradient id="beam" x2="0" y2="1">
        <stop stop-color="#ffc25e" stop-opacity="0" />
        <stop offset="1" stop-color="#ffc25e" stop-opacity=".25" />
      </linearGradient>
      <g id="land" stroke-linejoin="round">
        {roof && <Overhang roof={roof} light={world.light} />}
        <path d={solid(ground)} fill="url(#rock)" />
        <g fill="none" stroke={world.light}>
          <path id="rim" d={skyline(ground)} stroke-width=".35" />
          <use href="#rim" y="3" x=".8" opacity=".13" />
          <use href="#rim" y="7.5" x="-.8" opacity=".06" />
        </g>
        <g transform={`translate(${rail?.x ?? pad.x} ${-pad.y})`} data-pad>
          {rail ? <Rail half={rail.reach + pad.width / 2} /> : <PadDeck width={pad.width} />}
        </g>
      </g>
      <Around id="land" />
    </>
  );
}

export function roofOutline({ left, under, over }: Roof): string {
  return `M${edgeOf(left, over).join(" ")} ${edgeOf(left, under).reverse().join(" ")}z`;
}

function edgeOf(left: number, heights: number[]): string[] {
  return heights.map((y, i) => `${left + i * SEGMENT_WIDTH} ${-y.toFixed(1)}`);
}

/** The roof of a cave or a tunnel, with the dark of the hollow under it. */
function Overhang(
  { roof, roof: { left, under }, light }: { roof: Roof; light: string },
): JSX.Element {
  return (
    <>
      <path d={`M${left} 0L${edgeOf(left, under).join(" ")}V0z`} fill="#05040a" opacity=".3" />
      <path
        d={roofOutline(roof)}
        fill="url(#rock)"
        stroke={light}
        stroke-width=".35"
      />
    </>
  );
}

function Rail({ half }: { half: number }): JSX.Element {
  return (
    <path d={`M${-half} 1.7h${2 * half}`} stroke="#10131f" stroke-width="1" stroke-dasharray="1" />
  );
}

/** The pad and its beam of light, about its middle. */
export function PadDeck({ width }: { width: number }): JSX.Element {
  const half = width / 2;
  return (
    <>
      <rect x={-half} y="-20" width={width} height="20" fill="url(#beam)" />
      <path d={`M${-half} .6h${width}`} stroke="#ffb340" stroke-width="1.4" />
      <path d={`M${-half} .8h${width}`} stroke="#1a1206" stroke-width=".6" stroke-dasharray="1.5" />
    </>
  );
}

/** The lights at the ends of the pad, about its middle. */
export function Beacons({ pad }: { pad: Pad }): JSX.Element {
  return (
    <g data-beacons>
      {[-pad.width / 2, pad.width / 2].map((x) => (
        <g key={x} transform={`translate(${x} -.3)`}>
          <circle r="3" fill="url(#warm)" />
          <circle r=".55" fill="#fff3d1" />
        </g>
      ))}
    </g>
  );
}
