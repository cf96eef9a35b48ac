import type { JSX } from "preact";
import type { FireState } from "../../../game/fire/rules.ts";
import { trace } from "../../../game/replay.ts";
import { Chart, CHART_HEIGHT, CHART_WIDTH } from "../../ui/Chart.tsx";
import { countText } from "../../ui/format.ts";
import type { DebriefProps } from "../view.ts";

/** The chart's smallest scale, so that one burning cell does not fill it. */
const MIN_SCALE = 6;

export function FireDebrief({ game, round, inputs, state }: DebriefProps<FireState>): JSX.Element {
  const burning = trace(game, round, inputs, ({ burning }) => burning);
  const peak = Math.max(...burning);
  const marks = (shape: string) =>
    state.strikes.map(({ tick }) => `M${tick / state.tick * CHART_WIDTH} ${shape}`).join("");
  return (
    <Chart
      values={burning}
      max={Math.max(peak, MIN_SCALE)}
      caption={`Cells burning over 30 s: ${peak} at most. ${
        countText(state.strikes.length, "strike")
      }.`}
    >
      <path class="rule" d={marks(`0v${CHART_HEIGHT}`)} />
      <path class="mark" d={marks("-12m2 0l-5 6h3l-2 5 6-7h-3z")} />
    </Chart>
  );
}
