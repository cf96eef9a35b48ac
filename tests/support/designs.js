// Levels as the editor's tools make them, and as a hand at a text editor might change them.

import * as fc from "fast-check";
import { BENCHES } from "../../client/editor/benches.ts";
import { turned, withValue } from "../../client/editor/workbench.ts";
import { craftOf, readDesign } from "../../game/designs.ts";
import { designOf } from "../../game/modes.ts";
import { mix } from "../../game/range.ts";
import { seeds } from "./property.js";

/** The ends of a range are where faults lie, so they come up often. */
const share = fc.oneof(fc.constantFrom(0, 1), fc.nat(1000).map((n) => n / 1000));
const pick = (items, index) => items[index % items.length];

const anyEdit = fc.record({
  kind: fc.constantFrom("tool", "tool", "tool", "knob", "move", "remove", "roll"),
  index: fc.nat(),
  amount: share,
  spots: fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 4 }),
});

function edited(bench, design, { kind, index, amount, spots }) {
  const path = spots.map(([x, y]) => bench.fromSheet([x * bench.size[0], y * bench.size[1]]));
  const things = bench.thingsIn(design);
  if (kind === "roll") return bench.rolled(design, index);
  if (kind === "move") return pick(things, index)?.movedTo?.(path[0]) ?? design;
  if (kind === "remove") return pick(things, index)?.removed?.() ?? design;
  if (kind === "knob") {
    const knob = pick([...bench.knobs, ...things.flatMap(({ knobs = [] }) => knobs)], index);
    const steps = Math.round(amount * (knob.max - knob.min) / knob.step);
    return turned(design, knob, Number((knob.min + steps * knob.step).toFixed(4)));
  }
  const grip = { paint: index % 3, radius: index % 7, second: amount * (bench.seconds ?? 0) };
  const result = pick(bench.tools, index).apply(design, path, grip);
  return typeof result === "string" ? design : result;
}

export function drawnLevels(game) {
  const start = fc.oneof(
    seeds.map((seed) => craftOf(game).blank(seed)),
    fc.constantFrom(...game.levels.map(designOf)),
  );
  return fc.tuple(start, fc.array(anyEdit, { maxLength: 25, size: "max" }))
    .map(([design, edits]) => edits.reduce(edited.bind(null, BENCHES[game.id]), design));
}

function pathsOfNumbers(value, path = []) {
  if (typeof value === "number") return [path.join(".")];
  if (typeof value !== "object") return [];
  const parts = Object.entries(value);
  // A skyline's heights would otherwise be most of what is changed.
  return (parts.length > 100 ? parts.slice(0, 3) : parts)
    .flatMap(([key, part]) => pathsOfNumbers(part, [...path, key]));
}

/** The refusal of a huge number tells the range, and a change that is refused is left out. */
function mutated(game, design, [index, amount]) {
  const path = pick(pathsOfNumbers(design), index);
  const { text } = readDesign(game, withValue(design, path, 1e12)).fault;
  const [, min, max] = text.match(/from (\S+) to (\S+)/);
  const value = mix(Number(min), Number(max), amount);
  return [value, Math.round(value)]
    .map((value) => readDesign(game, withValue(design, path, value)).design)
    .find(Boolean) ?? design;
}

export function mutatedLevels(game) {
  return fc.tuple(
    drawnLevels(game),
    fc.array(fc.tuple(fc.nat(), share), { maxLength: 12, size: "max" }),
  )
    .map(([design, changes]) => changes.reduce(mutated.bind(null, game), design));
}
