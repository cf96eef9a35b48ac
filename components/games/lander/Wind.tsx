import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../game/game.ts";
import { type LanderState, windAt } from "../../../game/lander/rules.ts";
import { WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { wrap } from "../../../game/range.ts";
import { Mover } from "../Layer.tsx";
import { seen, shipAt } from "./camera.ts";
import type { Shot } from "./Sighted.tsx";

/** The streaks stay in this area around the ship, since all that lies between them is redrawn. */
const AIR = [WORLD_WIDTH / 3, 40]; // m
/** The streaks' speed in metres a second, for each m/s² of wind. */
const DRIFT = 40;

/** Streaks that drift past the ship, and brighten in a gust. */
export function Wind({ state, time, lens }: Shot & { state: LanderState }): JSX.Element {
  const { physics } = state;
  const gust = windAt(physics, time) / physics.wind;
  const drifts = (time: number) => {
    const ship = shipAt(state, time);
    const blown = physics.wind * DRIFT * time / TICKS_PER_SECOND;
    // `across` and `up` are shares of `AIR`, from -½ to ½. The streaks fade before they wrap.
    const [across, up] = [blown, 0].map((moved, axis) =>
      wrap((moved - ship[axis]) / AIR[axis] + 0.3, 1) - 0.5
    );
    const { at } = seen(lens, () => [ship[0] + across * AIR[0], ship[1] + up * AIR[1]])(time);
    const fade = Math.min(5 * (0.5 - Math.max(Math.abs(across), Math.abs(up))), 1);
    return { at, opacity: fade * gust / 1.5 };
  };
  return (
    <Mover time={time} moves={drifts} shows={[physics.wind > 0]}>
      <path
        d="M-9 0H6q3 0 3-1.5T6.5-2.5M-13 2H2M-5 4H4q2 0 2 1.2T4 6M-20-7h9q2 0 2-1.2T-11-9M8 9h9"
        transform={`scale(${Math.sign(physics.wind)} 1)`}
        fill="none"
        stroke="#bcd6ff99"
        stroke-width=".25"
        stroke-linecap="round"
      />
    </Mover>
  );
}
