import type { JSX } from "preact";
import { type LanderState, speedOf } from "../../../game/lander/rules.ts";
import { WORLD_HEIGHT, WORLD_WIDTH } from "../../../game/lander/terrain.ts";
import { trace } from "../../../game/replay.ts";
import { Chart, CHART_WIDTH, chartY } from "../../ui/Chart.tsx";
import type { DebriefProps } from "../view.ts";
import { roofOutline, skyline } from "./Land.tsx";

export function LanderDebrief(
  { game, round, inputs, state }: DebriefProps<LanderState>,
): JSX.Element {
  const { pad, ground, mission, physics: { maxLandingSpeed } } = state;
  const stops = [pad, ...mission?.ledges ?? []];
  const ships = trace(game, round, inputs, ({ ship }) => ({ ...ship }));
  const speeds = ships.map(speedOf);
  const peak = Math.max(...speeds);
  const max = Math.max(peak, maxLandingSpeed);

  // The path breaks where the ship crosses the world's edge.
  const flown = ships.map(({ x, y }, i) => {
    const joined = Math.abs(x - ships[i - 1]?.x) < WORLD_WIDTH / 2;
    return `${joined ? "L" : "M"}${x.toFixed(1)} ${-y.toFixed(1)}`;
  });
  return (
    <div class="charts">
      <figure class="chart">
        <svg viewBox={`0 ${-WORLD_HEIGHT} ${WORLD_WIDTH} ${WORLD_HEIGHT}`} aria-hidden="true">
          <path class="ground" d={`${skyline(ground)}V0H0`} />
          {mission?.roof && <path class="ground" d={roofOutline(mission.roof)} data-roof />}
          <path
            class="pad"
            d={stops.map(({ x, y, width }) => `M${x - width / 2} ${-y}h${width}`).join("")}
          />
          <path class="line" d={flown.join("")} />
        </svg>
        <figcaption>Path flown</figcaption>
      </figure>
      <Chart
        values={speeds}
        max={max}
        caption={`Speed: up to ${peak.toFixed(1)}, limit ${maxLandingSpeed}`}
      >
        <path class="limit" d={`M0 ${chartY(maxLandingSpeed, max)}h${CHART_WIDTH}`} />
      </Chart>
    </div>
  );
}
