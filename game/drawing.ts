// Lets a pilot draw on the scene. The calls do nothing unless the lab is listening.

/** A point is a line of no length. */
export interface Stroke {
  ends: [x1: number, y1: number, x2: number, y2: number];
  colour: string;
}

let listener: ((stroke: Stroke) => void) | undefined;

export function onDrawing(listen: typeof listener): void {
  listener = listen;
}

/** In the lab, draws a dot on this tick's scene. Places are in cells, or in metres in Lander. */
export function drawPoint(x: number, y: number, colour = "yellow"): void {
  drawLine(x, y, x, y, colour);
}

/** In the lab, draws a line on this tick's scene. Write a colour like "red" or "#ff8800". */
export function drawLine(x1: number, y1: number, x2: number, y2: number, colour = "yellow"): void {
  listener?.({ ends: [x1, y1, x2, y2], colour });
}
