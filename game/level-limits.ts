// The most that a level may have of each thing. Each is above what anyone draws, and together they
// keep every level cheap to check and to replay.

export const LEVEL_LIMITS = {
  nameLength: 30,
  ideaLength: 120,
  /** The next three limits are for ground that is given as coats. */
  coats: 40,
  shapes: 500,
  paintedRows: 12_000,
  routePoints: 12,
  cloudRadius: 18,
  fires: 20,
  winds: 20,
  /** The limit for each of canisters, crew and vents. */
  missionParts: 8,
};
