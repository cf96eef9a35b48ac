import type { Move } from "./moves.ts";

/** One player's part in a live round. */
export interface Track {
  member: string;
  /** In a crew's round, the id of their team, or 0 with none. Always 0 in a race. */
  crew: number;
  moves: Move[];
}

export function enteredAt({ moves }: Track): number {
  return moves[0][0];
}

/**
 * The tracks that share each world: a racer alone, or a crew's hands in an order that every page and
 * every server agrees on.
 */
export function byWorld<Each extends Track>(tracks: Each[], hasCrews: boolean): Each[][] {
  if (!hasCrews) return tracks.map((track) => [track]);
  return Array.from(
    new Set(tracks.map(({ crew }) => crew)),
    (crew) =>
      tracks.filter((track) => track.crew === crew).sort((a, b) =>
        enteredAt(a) - enteredAt(b) || (a.member < b.member ? -1 : 1)
      ),
  );
}
