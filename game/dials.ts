import { clamp } from "./range.ts";

/** A setting of a custom round. With `choices`, its value is an index into them. */
export interface Dial {
  id: string;
  label: string;
  unit?: string;
  min: number;
  max: number;
  step: number;
  initial: number;
  choices?: readonly string[];
}

export type Settings = Record<string, number>;

export function choice(id: string, label: string, choices: readonly string[], initial = 0): Dial {
  return { id, label, min: 0, max: choices.length - 1, step: 1, initial, choices };
}

export function initialSettings(dials: readonly Dial[]): Settings {
  return Object.fromEntries(dials.map((dial) => [dial.id, dial.initial]));
}

/** A value as it is written in a URL. */
export function spell(dial: Dial, value: number): string {
  return dial.choices?.[value] ?? String(value);
}

/** The nearest value that a dial can take. */
export function snap({ min, max, step }: Dial, value: number): number {
  return Number((min + Math.round((clamp(value, min, max) - min) / step) * step).toFixed(2));
}
