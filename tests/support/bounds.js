// Comparisons that say what was compared, and what it was, when they fail.

import assert from "node:assert/strict";

const bound = (words, holds) => (value, limit, what) =>
  assert.ok(holds(value, limit), `Expected ${what} to be ${words} ${limit}, and it is ${value}.`);

export const assertBelow = bound("below", (value, limit) => value < limit);
export const assertAtMost = bound("at most", (value, limit) => value <= limit);
export const assertAbove = bound("above", (value, limit) => value > limit);
export const assertAtLeast = bound("at least", (value, limit) => value >= limit);

export function assertNear(value, expected, tolerance, what) {
  const isNear = (value) => Math.abs(value - expected) <= tolerance;
  bound(`within ${tolerance} of`, isNear)(value, expected, what);
}
