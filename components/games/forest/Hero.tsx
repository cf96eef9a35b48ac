import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Point, pointOf } from "../../../game/forest/board.ts";
import { type Hero, STEP_TICKS } from "../../../game/forest/hero.ts";
import { type Buttons, DIRECTIONS, DOWN, LEFT, RIGHT, UP } from "../../../game/game.ts";
import { DIRECTION_NAMES } from "../directions.ts";
import { useFrames, writeData } from "../frames.ts";
import { Mover } from "../Layer.tsx";

/** Where to draw the hero's middle: a step is shown as a slide from the cell before. */
export function heroAt({ cell, facing, steppedAt }: Hero, time: number): Point {
  const [x, y] = pointOf(cell);
  const behind = Math.max(1 - (time - steppedAt) / STEP_TICKS, 0);
  const lag = (forward: Buttons, back: Buttons) =>
    facing === forward ? behind : facing === back ? -behind : 0;
  return [x + 0.5 - lag(RIGHT, LEFT), y + 0.5 - lag(DOWN, UP)];
}

/** The props of a layer that goes where a hero does. */
export function following(
  hero: Hero,
  time: number,
): { time: number; moves(time: number): { at: Point } } {
  return { time, moves: (time) => ({ at: heroAt(hero, time) }) };
}

const COAT = "#f4f7ff";
const HELMET = "#f0342b";
const SKIN = "#ffc896";
const GEAR = "#18203c";

export function HeroLayer({ hero, time }: { hero: Hero; time: number }): JSX.Element {
  const [x, y] = pointOf(hero.cell);
  const figure = useRef<SVGGElement>(null);
  useFrames(() => writeData(figure.current!, pointOf(hero.cell)));
  const facing = DIRECTION_NAMES[DIRECTIONS.indexOf(hero.facing)];
  return (
    <Mover {...following(hero, time)} shows={[hero.facing]}>
      <g class="sprite">
        <circle cy="-.5" r="2.8" fill="url(#cold)" fill-opacity=".5" />
        <circle cy="-.55" r="1.1" fill={GEAR} fill-opacity=".4" />
      </g>
      <circle
        class="from-afar"
        opacity="0"
        cy="-.8"
        r="3"
        fill="none"
        stroke="#fff"
        stroke-width=".22"
      />
      <g ref={figure} data-hero data-x={x} data-y={y} data-facing={facing}>
        <rect x="-.5" y="-.5" width="1" height="1" rx=".2" fill={GEAR} fill-opacity=".75" />
        <Firefighter facing={hero.facing} />
      </g>
    </Mover>
  );
}

export function GhostHero({ hero, time }: { hero: Hero; time: number }): JSX.Element {
  return (
    <Mover {...following(hero, time)} opacity={0.55} shows={[hero.facing]}>
      <circle r="1.1" fill="#6fb6ff" fill-opacity=".7" data-ghost />
      <Firefighter facing={hero.facing} />
    </Mover>
  );
}

/** The firefighter has both feet in the cell at the origin, and is nearly two cells tall. */
function Firefighter({ facing }: { facing: Buttons }): JSX.Element {
  const sideways = facing === LEFT || facing === RIGHT;
  return (
    <g class="sprite" stroke={GEAR} stroke-linejoin="round">
      <g transform={`translate(0 -.55) scale(${facing === LEFT ? -0.085 : 0.085} .085)`}>
        <path d={sideways ? "M-4 6l-2 4h4l2-3 1 3h5L3 6" : "M-5 6v4h4V7h2v3h4V6"} fill={GEAR} />
        <path d={sideways ? "M-4-2h8v9h-8z" : "M-5-2H5l3 6H5v3H-5V4h-3z"} fill={COAT} />
        <path d="M-4 4.5h8" stroke="#ffb340" stroke-width="2" />
        {sideways && <path d="M-4-6h9v5h-9z" fill={SKIN} />}
        {sideways && <path d="M2-4v2M0 2h9m0-2v4M-6-1v6" stroke-width="2" />}
        {facing === DOWN && <path d="M-4-6h8v5h-8zM-2-4v2m4-2v2" fill={SKIN} />}
        {facing === UP && <path d="M-2.5-2h5v8h-5z" fill="#8593b8" />}
        <path
          d={sideways
            ? "M-9-2l4-4q0-5 5-5t5 5h3v1H-3z"
            : `M-7-5l2-2q0-4 5-4t5 4l2 2${facing === UP ? "q-7 7-14 0" : ""}z`}
          fill={HELMET}
        />
        {facing === DOWN && <path d="M0-9v3" stroke="#ffe27a" stroke-width="3" />}
      </g>
    </g>
  );
}
