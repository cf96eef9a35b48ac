/** Splits a round's moments into `count` parts of equal length, for a row of symbols. */
export function inParts<Moment>(moments: Moment[], count: number): Moment[][] {
  const edge = (i: number) => Math.round(i * moments.length / count);
  return Array.from({ length: count }, (_, i) => moments.slice(edge(i), edge(i + 1)))
    .filter((part) => part.length > 0);
}
