// Inputs as they are stored: for each change, the ticks since the last and a letter for the
// buttons, as in "12b3a". As an array, the longest flight would not fit into one value.

import type { Inputs } from "../../game/replay.ts";

const LETTERS = "abcdefghijklmnop";

export function packInputs(inputs: Inputs): string {
  let packed = "";
  let last = 0;
  for (const [tick, buttons] of inputs) {
    packed += tick - last + LETTERS[buttons];
    last = tick;
  }
  return packed;
}

export function unpackInputs(packed: string): Inputs {
  const inputs: Inputs = [];
  let tick = 0;
  for (const [, wait, letter] of packed.matchAll(/(\d+)([a-p])/g)) {
    tick += Number(wait);
    inputs.push([tick, LETTERS.indexOf(letter)]);
  }
  return inputs;
}
