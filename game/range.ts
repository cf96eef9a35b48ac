export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** The value `share` of the way from one number to another. */
export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The place of `value` on a circle of the given length. */
export function wrap(value: number, length: number): number {
  return value >= 0 && value < length ? value : (value % length + length) % length;
}
