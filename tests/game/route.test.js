import assert from "node:assert/strict";
import { BRICK, CELL_COUNT, cellAt, WATER } from "../../game/forest/board.ts";
import { firstStep } from "../../game/forest/route.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../game/game.ts";

const step = (board, from, to) =>
  firstStep(board, cellAt(...from), (cell) => cell === cellAt(...to));

Deno.test("firstStep goes round what is in the way, and never across an edge", () => {
  const board = new Uint8Array(CELL_COUNT);
  assert.equal(step(board, [99, 5], [0, 6]), DOWN);
  assert.equal(step(board, [0, 6], [99, 6]), RIGHT);
  assert.equal(step(board, [99, 99], [0, 0]), UP);
  board[cellAt(99, 98)] = WATER;
  assert.equal(step(board, [99, 99], [0, 0]), LEFT);
  board[cellAt(98, 99)] = BRICK;
  assert.equal(step(board, [99, 99], [0, 0]), 0);
  assert.equal(step(board, [0, 0], [99, 99]), 0);
});

Deno.test("firstStep says how it is called, when it is given no goal", () => {
  assert.throws(
    () => firstStep(new Uint8Array(CELL_COUNT), 0),
    /the cell to start from, and a goal/,
  );
});
