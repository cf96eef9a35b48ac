// The scenery. None of it changes during a flight.

import type { JSX } from "preact";
import {
  fractalGround,
  type Ground,
  type Pad,
  SEGMENT_WIDTH,
  WORLD_HEIGHT,
  WORLD_WIDTH,
} from "../../game/lander/terrain.ts";
import { between, integer } from "../../game/random.ts";
import { Glow } from "../Glow.tsx";

/** Enough turns of the cylinder for the widest window. */
const TURNS = [-2, -1, 0, 1, 2];

/** The skyline of one turn. */
export function skyline(ground: Ground): string {
  return "M" +
    [...ground, ground[0]].map((y, i) => `${i * SEGMENT_WIDTH} ${-y.toFixed(1)}`).join(" ");
}

/** A skyline filled in below, overlapping the next turn so that no hairline shows. */
function solid(ground: Ground): string {
  return `${skyline(ground)}l.3 .3V40H0`;
}

function Around({ id }: { id: string }): JSX.Element {
  return (
    <>
      {TURNS.map((turn) => turn !== 0 && <use key={turn} href={`#${id}`} x={turn * WORLD_WIDTH} />)}
    </>
  );
}

/** Too far away to move with the camera. It is drawn about x = 0. */
export function Backdrop(): JSX.Element {
  const random = { seed: 5 };
  const stars = (count: number) =>
    Array.from(
      { length: count },
      () => `M${integer(random, -170, 170)} ${-between(random, 35, WORLD_HEIGHT).toFixed(1)}h0`,
    )
      .join("");
  return (
    <>
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stop-color="#05060f" />
        <stop offset=".8" stop-color="#1c2550" />
      </linearGradient>
      <Glow id="cold" colour="#a9d2ff" />
      <Glow id="warm" colour="#ffa53a" />
      <rect x="-400" y={-WORLD_HEIGHT} width="800" height={WORLD_HEIGHT} fill="url(#dusk)" />
      <g stroke="#dfe9ff" stroke-linecap="round">
        <path d={stars(130)} stroke-width=".25" opacity=".6" />
        <path d={stars(30)} stroke-width=".5" />
      </g>
      <g transform="translate(66 -88)">
        <circle r="26" fill="url(#cold)" opacity=".3" />
        <path d="M2-7a7.3 7.3 0 1 0 5 9.5A7 7 0 0 1 2-7" fill="#dcebff" />
      </g>
      <g transform="translate(-140 -14)">
        <path id="far" d={solid(fractalGround(random, 0.58, 34))} fill="#171e40" />
        <Around id="far" />
        <g transform="translate(70 8)">
          <path id="near" d={solid(fractalGround(random, 0.62, 28))} fill="#10152e" />
          <Around id="near" />
        </g>
      </g>
    </>
  );
}

export function Land({ ground, pad }: { ground: Ground; pad: Pad }): JSX.Element {
  const half = pad.width / 2;
  return (
    <>
      <linearGradient id="rock" gradientUnits="userSpaceOnUse" x2="0" y1="-70" y2="0">
        <stop stop-color="#59648f" />
        <stop offset="1" stop-color="#1b1f36" />
      </linearGradient>
      <linearGradient id="beam" x2="0" y2="1">
        <stop stop-color="#ffc25e" stop-opacity="0" />
        <stop offset="1" stop-color="#ffc25e" stop-opacity=".25" />
      </linearGradient>
      <g id="land">
        <path d={solid(ground)} fill="url(#rock)" />
        <g fill="none" stroke="#c5dcff" stroke-linejoin="round">
          <path id="rim" d={skyline(ground)} stroke-width=".35" />
          <use href="#rim" y="3" x=".8" opacity=".13" />
          <use href="#rim" y="7.5" x="-.8" opacity=".06" />
        </g>
      </g>
      <Around id="land" />
      <g id="pad" data-pad transform={`translate(${pad.x} ${-pad.y})`}>
        <rect x={-half} y="-20" width={pad.width} height="20" fill="url(#beam)" />
        <path d={`M${-half} .6h${pad.width}`} stroke="#ffb340" stroke-width="1.4" />
        <path
          d={`M${-half} .8h${pad.width}`}
          stroke="#1a1206"
          stroke-width=".6"
          stroke-dasharray="1.5"
        />
      </g>
      <Around id="pad" />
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
