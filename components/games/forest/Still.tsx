import type { ComponentChildren, JSX } from "preact";
import { type Point, SIZE } from "../../../game/forest/board.ts";
import { clamp } from "../../../game/range.ts";

const POSTER_SHAPE = 7 / 12;

/** A poster's SVG document: the part of the board around a point, `width` cells wide. */
export function Still(
  { about: [x, y], width, children }: { about: Point; width: number; children: ComponentChildren },
): JSX.Element {
  const height = width < SIZE ? width * POSTER_SHAPE : SIZE;
  const left = clamp(x - width / 2, 0, SIZE - width);
  const top = clamp(y - height / 2, 0, SIZE - height);
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox={`${left} ${top} ${width} ${height}`}>
      {children}
    </svg>
  );
}
