import type { Size } from "./view.ts";

/** A level in a few large pixels, for the previews of links, which cannot be SVG. */
export interface Sketch {
  size: Size;
  /** Returns a pixel's colour as "#rrggbb". */
  colourAt(x: number, y: number): string;
}
