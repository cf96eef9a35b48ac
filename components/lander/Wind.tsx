import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../game/game.ts";
import { type Physics, windAt } from "../../game/lander/rules.ts";
import { wrap } from "../../game/range.ts";
import { Mover, SIDE } from "../Layer.tsx";

/** A few small layers, since one as large as the sky is slow to blend without a GPU. */
const HEIGHTS = [14, 44, 29];
/** In layer units a second, for each m/s² of wind. */
const DRIFT = 40;

/** Streaks that drift across a stage `width` units wide, and brighten in a gust. */
export function Wind(
  { physics, time, width }: { physics: Physics; time: number; width: number },
): JSX.Element {
  const lap = width + 30;
  const drift = (time: number) => physics.wind * DRIFT * time / TICKS_PER_SECOND;
  const gust = windAt(physics, time) / physics.wind;
  return (
    <>
      {HEIGHTS.map((y, i) => (
        <Mover
          key={y}
          time={time}
          moves={(time) => ({
            at: [
              (SIDE - lap) / 2 +
              wrap(lap * i / HEIGHTS.length + drift(time) * (1 + i % 3 / 4), lap),
              y,
            ],
          })}
          opacity={gust / 1.5}
          shows={[physics.wind > 0]}
        >
          <path
            d="M-9 0H6q3 0 3-1.5T6.5-2.5M-13 2H2M-5 4H4q2 0 2 1.2T4 6"
            transform={`scale(${Math.sign(physics.wind)} 1)`}
            fill="none"
            stroke="#bcd6ff99"
            stroke-width=".25"
            stroke-linecap="round"
          />
        </Mover>
      ))}
    </>
  );
}
