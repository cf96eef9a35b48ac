import type { Size } from "./view.ts";

/** A round in a few large pixels, for the previews of links, which cannot be SVG. */
export interface Sketch {
  size: Size;
  /** The x to keep in the middle, if the sketch must be cut narrower. */
  focus?: number;
  /** Returns a pixel's colour as "#rrggbb". */
  colourAt(x: number, y: number): string;
}
