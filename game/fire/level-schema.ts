import * as v from "valibot";
import { LEVEL_FIELDS, wholeWithin, within } from "../level-schema.ts";
import { CELL_COUNT, largestRegion, SIZE } from "./board.ts";
import { type Coat, paintCoats } from "./brush.ts";

const MIN_ROOM = 100;

const onBoard = wholeWithin(0, SIZE - 1);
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

/** A storm as its designer thinks of it. */
export const Forecast = v.strictObject({
  /** The seconds from one spread of the fire to the next. */
  spread: within(0.1, 10),
  /** The mean seconds between strikes. The least keeps to three flashes a second. */
  gap: within(0.5, 30),
  /** The seconds for which a strike is marked. */
  warning: within(0.1, 10),
  /** The cloud's radius, in cells. */
  radius: wholeWithin(1, SIZE / 2),
  forkEvery: wholeWithin(1, 100),
});
export type Forecast = v.InferOutput<typeof Forecast>;

export const FireLevel = v.strictObject({
  ...LEVEL_FIELDS,
  forecast: Forecast,
  /** The cloud passes these points at equal intervals. */
  route: v.pipe(v.array(v.strictTuple([onBoard, onBoard])), v.minLength(2)),
  /** The board starts as all wood. */
  ground: v.pipe(v.array(CoatSchema), v.check(leavesRoom, `Expected ${MIN_ROOM} cells to walk on`)),
});
export type FireLevel = v.InferOutput<typeof FireLevel>;
