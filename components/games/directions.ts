/** The names are in the order of `DIRECTIONS`. */
export const DIRECTION_NAMES = ["up", "right", "down", "left"];
