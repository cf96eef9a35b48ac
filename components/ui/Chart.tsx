import type { ComponentChildren, JSX } from "preact";

export const CHART_WIDTH = 300;
export const CHART_HEIGHT = 60;

const MAX_POINTS = 300;

interface ChartProps {
  /** There is one value for each tick. */
  values: number[];
  /** The value at the top edge. */
  max: number;
  caption: string;
  children?: ComponentChildren;
}

export function Chart({ values, max, caption, children }: ChartProps): JSX.Element {
  const stride = Math.ceil(values.length / MAX_POINTS);
  const last = values.length - 1;
  const line = values.map((value, i) => {
    const x = (i / last * CHART_WIDTH).toFixed(1);
    // The highest of each stride, so that a brief peak is not missed.
    const peak = i === last ? value : Math.max(...values.slice(i, i + stride));
    return i % stride && i < last ? "" : ` ${x},${chartY(peak, max).toFixed(1)}`;
  }).join("");
  return (
    <figure class="chart">
      <svg viewBox={`-4 -12 ${CHART_WIDTH + 8} ${CHART_HEIGHT + 15}`} aria-hidden="true">
        <path class="area" d={`M0,${CHART_HEIGHT}${line}V${CHART_HEIGHT}z`} />
        <path class="line" d={`M${line}`} />
        {children}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function chartY(value: number, max: number): number {
  return CHART_HEIGHT * (1 - value / max);
}
