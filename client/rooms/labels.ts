// Finds each name in a crowd's replay a spot where it covers no other.

/** A name hangs on a stem from its marker, so many rows up or down, and to one side. */
export interface Spot {
  row: number;
  side: 1 | -1;
}

export interface Label {
  x: number;
  y: number;
  width: number;
  /** Absent while there is no room for the label. */
  spot?: Spot;
}

const ROWS = 24;
/** The nearest spots come first, and those above before those below. */
const SPOTS: Spot[] = Array.from({ length: ROWS }, (_, i) => [i + 2, -i - 1]).flat()
  .flatMap((row) => [{ row, side: 1 }, { row, side: -1 }]);

type Area = Record<"left" | "top" | "right" | "bottom", number>;

/**
 * The first labels choose first. Each keeps its spot while it can, so that names do not flicker.
 */
export function spreadLabels(labels: Label[], height: number, within: Area, rows = ROWS): void {
  const spots = SPOTS.slice(0, 4 * rows);
  const taken: Area[] = [];
  for (const label of labels) {
    const areaAt = ({ row, side }: Spot): Area => {
      const [left, top] = [side > 0 ? label.x : label.x - label.width, label.y - row * height];
      return { left, top, right: left + label.width, bottom: top + height - 0.01 };
    };
    const isFree = (spot: Spot) => {
      const { left, top, right, bottom } = areaAt(spot);
      return left >= within.left && right <= within.right && top >= within.top &&
        bottom <= within.bottom &&
        taken.every((other) =>
          left >= other.right || right <= other.left || top >= other.bottom || bottom <= other.top
        );
    };
    if (!label.spot || !isFree(label.spot)) label.spot = spots.find(isFree);
    if (label.spot) taken.push(areaAt(label.spot));
  }
}
