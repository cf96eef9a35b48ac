import type { LevelFault } from "../level-schema.ts";
import { type Board, cellAt, type Cells, isWalkable, type Point } from "./board.ts";
import { MIN_ROOM } from "./ground-schema.ts";

/** `reachable` is the largest area of the board, which is where the hero always starts. */
export function faultsInWalking(board: Board, reachable: Cells, start?: Point): LevelFault[] {
  if (reachable.length < MIN_ROOM) {
    const text = `There is no room to walk. Paint a wood of at least ${MIN_ROOM} cells.`;
    return [{ field: "ground", text }];
  }
  if (!start || Array.from(reachable).includes(cellAt(...start))) return [];
  const text = isWalkable(board, cellAt(...start))
    ? "The start is cut off from the largest wood, so the firefighter starts there instead."
    : "Nobody can stand on the start, so the firefighter starts on the nearest wood.";
  return [{ field: "start", text, at: start, isMinor: true }];
}
