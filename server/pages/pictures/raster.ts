// A picture for the preview of a link, which cannot be SVG. It is drawn with no font or canvas.

import { encode } from "fast-png";
import type { Sketch } from "../../../components/games/sketch.ts";
import { clamp, mix } from "../../../game/range.ts";
import { GLYPH, strokesOf } from "./lettering.ts";

export type Png = Uint8Array<ArrayBuffer>;
export type Box = Record<"left" | "top" | "width" | "height", number>;
type Point = readonly [x: number, y: number];

/** Chat programs want about this size. */
export const WHOLE: Box = { left: 0, top: 0, width: 800, height: 420 };

export class Raster {
  private data = new Uint8Array(3 * WHOLE.width * WHOLE.height);

  fill(box: Box, colour: string): void {
    this.sketch(box, { size: [1, 1], colourAt: () => colour });
  }

  /** Stretches a sketch over a box. */
  sketch({ left, top, width, height }: Box, { size: [across, down], colourAt }: Sketch): void {
    const edge = (start: number, share: number, span: number) => Math.round(start + share * span);
    for (let row = 0; row < down; row++) {
      for (let column = 0; column < across; column++) {
        const rgb = channelsOf(colourAt(column, row));
        const [x0, x1] = [column, column + 1].map((x) => edge(left, x / across, width));
        const [y0, y1] = [row, row + 1].map((y) => edge(top, y / down, height));
        for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) this.blend(x, y, rgb, 1);
      }
    }
  }

  /** A line with round ends and soft edges. From a point to itself, it is a disc. */
  line([x0, y0]: Point, [x1, y1]: Point, radius: number, colour: string): void {
    const [dx, dy, rgb, room] = [x1 - x0, y1 - y0, channelsOf(colour), radius + 1];
    for (let y = Math.floor(Math.min(y0, y1) - room); y < Math.max(y0, y1) + room; y++) {
      for (let x = Math.floor(Math.min(x0, x1) - room); x < Math.max(x0, x1) + room; x++) {
        const along = clamp(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const distance = Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
        this.blend(x, y, rgb, clamp(radius + 0.5 - distance, 0, 1));
      }
    }
  }

  /** Writes capitals `height` tall, from their top. `anchor` is 0 to start at x, and 1 to end there. */
  write(text: string, [x, y]: Point, height: number, colour: string, anchor = 0): void {
    const unit = height / GLYPH.height;
    const { strokes, width } = strokesOf(text);
    for (const stroke of strokes) {
      const points = stroke.map(([u, v]): Point => [x + (u - anchor * width) * unit, y + v * unit]);
      for (const [i, point] of points.entries()) {
        this.line(points[Math.max(i - 1, 0)], point, 0.52 * unit, colour);
      }
    }
  }

  png(): Png {
    const { width, height } = WHOLE;
    return new Uint8Array(encode({ width, height, data: this.data, channels: 3 }));
  }

  private blend(x: number, y: number, rgb: number[], share: number): void {
    const at = 3 * (y * WHOLE.width + x);
    for (let i = 0; i < 3; i++) this.data[at + i] = mix(this.data[at + i], rgb[i], share);
  }
}

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}
