// What the levels of the forest's games have in common.

import * as v from "valibot";
import { wholeWithin } from "../level-schema.ts";
import { CELL_COUNT, largestRegion, SIZE } from "./board.ts";
import { type Coat, paintCoats } from "./brush.ts";

const MIN_ROOM = 100;

export const onBoard = wholeWithin(0, SIZE - 1);
/** A shape may reach off the board, where it is cut off. */
const place = wholeWithin(-SIZE, 2 * SIZE);
const length = wholeWithin(1, SIZE);
const radius = wholeWithin(0, SIZE);

const CoatSchema: v.GenericSchema<Coat> = v.strictObject({
  paint: v.picklist(["wood", "water", "brick"]),
  blocks: v.optional(v.array(v.strictTuple([place, place, length, length]))),
  discs: v.optional(v.array(v.strictTuple([place, place, radius]))),
  lines: v.optional(v.array(v.strictObject({
    radius,
    path: v.pipe(
      v.array(place),
      v.check((path) => path.length >= 4 && path.length % 2 === 0, "Expected two points or more"),
    ),
  }))),
});

function leavesRoom(coats: Coat[]): boolean {
  const board = new Uint8Array(CELL_COUNT);
  paintCoats(board, coats);
  return largestRegion(board).length >= MIN_ROOM;
}

/** The board starts as all wood. */
export const Ground = v.pipe(
  v.array(CoatSchema),
  v.check(leavesRoom, `Expected ${MIN_ROOM} cells to walk on`),
);
