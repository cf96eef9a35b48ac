// The tools that Fire and Firebreak have in common.

import { beside, type Board, CELL_COUNT, cellAt, SIDES, SIZE } from "../../game/forest/board.ts";
import { block, stroke } from "../../game/forest/brush.ts";
import { groundText, paintedBoard, type Painting } from "../../game/forest/ground.ts";
import { lakeland } from "../../game/forest/terrain.ts";
import type { Design } from "../../game/modes.ts";
import { clamp } from "../../game/range.ts";
import {
  type Grip,
  type Place,
  type Thing,
  type Tool,
  withValue,
  type Workbench,
} from "./workbench.ts";

type Wooded = Design & { ground: Painting; start?: Place };

const toCell = (value: number) => clamp(Math.floor(value), 0, SIZE - 1);

export const FOREST_SHEET: Pick<Workbench, "size" | "step" | "fromSheet" | "toSheet"> = {
  size: [SIZE, SIZE],
  step: 1,
  fromSheet: ([x, y]) => [toCell(x), toCell(y)],
  toSheet: ([x, y]) => [x + 0.5, y + 0.5],
};

export function onNewGround<Kind extends Wooded>(design: Kind, seed: number): Kind {
  const board = new Uint8Array(CELL_COUNT);
  lakeland(board, { seed });
  return { ...design, ground: groundText(board) };
}

export function startTool<Kind extends Wooded>(): Tool<Kind> {
  return {
    id: "start",
    label: "Start",
    hint: "Press where the firefighter starts.",
    places: true,
    apply: (design, path) => withValue(design, "start", path.at(-1)),
  };
}

export function startOf<Kind extends Wooded>(design: Kind): Thing<Kind> {
  const movedTo = (place: Place) => withValue(design, "start", place);
  return { field: "start", label: "The start", sign: "S", at: design.start, movedTo };
}

export function paintingTools<Kind extends Wooded>(): Tool<Kind>[] {
  const ends = (path: Place[]) => [path[0], path.at(-1)!];
  return [
    painting(
      { id: "brush", label: "Brush", hint: "Drag to paint.", hasRadius: true },
      (marks, path, { radius }) => stroke(marks, 1, radius, [path[0], ...path].flat()),
    ),
    painting(
      { id: "line", label: "Line", hint: "Drag from one end to the other.", hasRadius: true },
      (marks, path, { radius }) => stroke(marks, 1, radius, ends(path).flat()),
    ),
    painting(
      { id: "rectangle", label: "Rectangle", hint: "Drag from corner to corner." },
      (marks, path) => {
        const [[x0, y0], [x1, y1]] = ends(path);
        const corner = [Math.min(x0, x1), Math.min(y0, y1)] as const;
        block(marks, 1, corner, Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1);
      },
    ),
    painting(
      { id: "fill", label: "Fill", hint: "Press an area to paint all of it.", places: true },
      (marks, path, _, ground) => flood(marks, paintedBoard(ground), cellAt(...path.at(-1)!)),
    ),
  ];
}

function painting<Kind extends Wooded>(
  about: Omit<Tool, "apply" | "cells">,
  mark: (marks: Board, path: Place[], grip: Grip, ground: Painting) => void,
): Tool<Kind> {
  const cells = ({ ground }: Kind, path: Place[], grip: Grip) => {
    const marks = new Uint8Array(CELL_COUNT);
    mark(marks, path, grip, ground);
    return marks;
  };
  return {
    ...about,
    cells,
    apply(design, path, grip) {
      const marks = cells(design, path, grip);
      const board = paintedBoard(design.ground).map((kind, cell) =>
        marks[cell] ? grip.paint : kind
      );
      return { ...design, ground: groundText(board) };
    },
  };
}

function flood(marks: Board, board: Board, first: number): void {
  const reached = [first];
  marks[first] = 1;
  for (const cell of reached) {
    for (let side = 0; side < SIDES; side++) {
      const next = beside(cell, side);
      if (marks[next] || board[next] !== board[first]) continue;
      marks[next] = 1;
      reached.push(next);
    }
  }
}
