/** One line of the table. */
export interface Row {
  what: string;
  ours: string;
  baseline: string;
  result: string;
  target: string;
  /** Undefined where a figure is only published. */
  met?: boolean;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) =>
    a - b
  )[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export const ms = (value: number): string => `${Number(value.toPrecision(3))} ms`;
export const whole = (value: number): string => Math.round(value).toLocaleString("en");
export const times = (ratio: number): string => `${ratio < 100 ? ratio.toFixed(2) : whole(ratio)}×`;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function units(
  { readUnits, writeUnits }: Record<"readUnits" | "writeUnits", number>,
): string {
  return `${whole(readUnits)} read and ${whole(writeUnits)} write units`;
}
