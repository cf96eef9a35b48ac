// The sky and the distant hills. They are too far away to move with the camera.

import type { JSX } from "preact";
import { fractalGround, WORLD_HEIGHT } from "../../../game/lander/terrain.ts";
import { between, integer } from "../../../game/random.ts";
import { Glow } from "../Glow.tsx";
import { solid } from "./Land.tsx";
import type { Body, World } from "./worlds.ts";

/** The backdrop is centred on x = 0. */
export function Backdrop({ world }: { world: World }): JSX.Element {
  const random = { seed: parseInt(world.rock[0].slice(1), 16) };
  const stars = (count: number) =>
    Array.from({ length: count }, () => {
      return `M${integer(random, -170, 170)} ${-between(random, 35, WORLD_HEIGHT).toFixed(1)}h0`;
    }).join("");
  return (
    <>
      <linearGradient id="dusk" x2="0" y2="1">
        <stop stop-color={world.sky[0]} />
        <stop offset=".8" stop-color={world.sky[1]} />
      </linearGradient>
      <Glow id="warm" colour="#ffa53a" />
      <rect x="-400" y={-WORLD_HEIGHT} width="800" height={WORLD_HEIGHT} fill="url(#dusk)" />
      {world.stars > 0 && (
        <g stroke="#dfe9ff" stroke-linecap="round">
          <path d={stars(world.stars)} stroke-width=".25" stroke-opacity=".6" />
          <path d={stars(world.stars / 5)} stroke-width=".5" />
        </g>
      )}
      {world.bodies.map((body, i) => <HeavenlyBody key={i} id={`body-${i}`} {...body} />)}
      <path
        transform="translate(-140 -14)"
        d={solid(fractalGround(random, 0.58, 34))}
        fill={world.hills[0]}
      />
      <path
        transform="translate(-70 -6)"
        d={solid(fractalGround(random, 0.62, 28))}
        fill={world.hills[1]}
      />
    </>
  );
}

const NIGHT_SIDE = <path d="M0-10a10 10 0 0 1 0 20 13 13 0 0 0 0-20" fill="#02030a99" />;

/** What is drawn over a disc of radius 10. */
const FACES: Partial<Record<Body["kind"], JSX.Element>> = {
  earth: (
    <>
      <path
        d="M-7-6l4-1 2 2-2 3 2 2 3 1-1 5-2 2-1-5-3-3-3-2zM2-8l4 2 1 4-3 1-3-3z"
        fill="#6fbf6a"
      />
      <path
        d="M-8 3q3 1 5 0M-2-7q3-1 5 0M1 0q3 2 6 1M-3 8h5"
        fill="none"
        stroke="#fff"
        stroke-linecap="round"
        stroke-opacity=".8"
      />
    </>
  ),
  banded: (
    <g fill="none" stroke="#4a2410" opacity=".35">
      <path d="M-7.5-6.3h15M-9.9 1h19.8M-7 7h14" />
      <path d="M-9.4-2.8h18.8M-8.8 4.2h9" stroke-width="1.7" />
      <ellipse cx="3" cy="4.2" rx="2" ry="1.2" fill="#a3240c" stroke="none" />
    </g>
  ),
  rock: (
    <path
      d="M-4-3h0M3-5h0M-1 5h0M5 2h0"
      stroke="#000"
      stroke-width="3.2"
      stroke-linecap="round"
      stroke-opacity=".2"
    />
  ),
};

function HeavenlyBody({ id, kind, x, y, radius, colour }: Body & { id: string }): JSX.Element {
  const shines = kind === "sun" || kind === "eclipse";
  const glow = `url(#${id})`;
  return (
    <g transform={`translate(${x} ${-y}) scale(${radius / 10}) rotate(-16)`}>
      <Glow id={id} colour={colour} />
      {kind === "galaxy" ? <ellipse rx="22" ry="3.2" fill={glow} fill-opacity=".4" /> : (
        <>
          <circle r={shines ? 34 : 18} fill={glow} fill-opacity={shines ? 0.75 : 0.3} />
          <circle
            r="10"
            fill={kind === "eclipse" ? "#020208" : colour}
            stroke={colour}
            stroke-width=".3"
            fill-opacity={kind === "banded" ? 0.7 : 1}
          />
          {FACES[kind]}
          {!shines && NIGHT_SIDE}
          {kind === "ringed" && (
            <path
              d="M-9.5-3.5A22 4.5 0 1 0 9.5-3.5"
              fill="none"
              stroke={colour}
              stroke-width="1.8"
              stroke-opacity=".8"
            />
          )}
        </>
      )}
    </g>
  );
}
