// What the levels of the forest's games have in common.

import * as v from "valibot";
import { LEVEL_LIMITS } from "../level-limits.ts";
import { listOf, wholeWithin } from "../level-schema.ts";
import { type Board, CELL_COUNT, largestRegion, SIZE } from "./board.ts";
import type { Coat } from "./brush.ts";
import {
  cellsIn,
  paintedBoard,
  type Painting as PaintingType,
  rowsIn,
  shapesIn,
} from "./ground.ts";

export const MIN_ROOM = 100;
const { coats, shapes, paintedRows } = LEVEL_LIMITS;

export const onBoard = wholeWithin(0, SIZE - 1);
export const Spot = v.strictTuple([onBoard, onBoard], "expected [x, y]");
/** A shape may reach off the board, where it is cut off. */
const place = wholeWithin(-SIZE, 2 * SIZE);
const length = wholeWithin(1, SIZE);
const radius = wholeWithin(0, SIZE);

const Line = v.strictObject({
  radius,
  path: v.pipe(
    listOf(place, 4, 2 * shapes),
    v.check((path) => path.length % 2 === 0, "expected a y for each x"),
  ),
});

const CoatSchema: v.GenericSchema<Coat> = v.strictObject({
  paint: v.picklist(["wood", "water", "brick"], "expected wood, water or brick"),
  blocks: v.optional(listOf(v.strictTuple([place, place, length, length]), 0, shapes)),
  discs: v.optional(listOf(v.strictTuple([place, place, radius]), 0, shapes)),
  lines: v.optional(listOf(Line, 0, shapes)),
});

const Coats = v.pipe(
  listOf(CoatSchema, 0, coats),
  v.check((ground) => shapesIn(ground) <= shapes, `expected at most ${shapes} shapes and points`),
  v.check(
    (ground) => rowsIn(ground) <= paintedRows,
    `expected shapes that paint at most ${paintedRows} rows, so use fewer or thinner lines`,
  ),
);

const Cells = v.pipe(
  v.string(),
  v.maxLength(CELL_COUNT, `expected at most ${CELL_COUNT} characters`),
  v.regex(/^(?:(?:[1-9]\d{0,4})?[.~#])+$/, 'expected runs of ".", "~" and "#"'),
  v.check((text) => cellsIn(text) === CELL_COUNT, `expected ${CELL_COUNT} cells`),
);

/** Checks a painting's limits without painting it. The board starts as all wood. */
export const BoundedGround: v.GenericSchema<PaintingType> = v.lazy((input) =>
  typeof input === "string" ? Cells : Coats
);

function leavesRoom(board: Board): boolean {
  return largestRegion(board).length >= MIN_ROOM;
}

export const Painting = v.config(
  v.pipe(
    BoundedGround,
    v.check((ground) => leavesRoom(paintedBoard(ground)), `expected ${MIN_ROOM} cells to walk on`),
  ),
  { abortPipeEarly: true },
);
