import * as fc from "fast-check";

export const seeds = fc.integer({ min: 0, max: 0xffff_ffff });

/** Inputs as a player might give them: any buttons, changing every few ticks. */
export const anyInputs = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 40 }), fc.nat(15)), { maxLength: 200, size: "max" })
  .map((changes) => {
    let tick = -1;
    return changes.map(([wait, buttons]) => [tick += wait, buttons]);
  });

/** Checks a property on the same cases every time. */
export function forAll(arbitraries, numRuns, check) {
  const property = fc.asyncProperty(
    ...arbitraries,
    async (...values) => void await check(...values),
  );
  return fc.assert(property, { seed: 20260101, numRuns });
}
