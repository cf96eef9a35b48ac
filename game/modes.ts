export type LevelMode = `level-${number}`;
/** A level that a player has made. Its id follows the dash. */
export type SharedMode = `shared-${string}`;
export type RankedMode = "classic" | "daily" | LevelMode | SharedMode;
export type Mode = RankedMode | "custom";

export const MEDALS = ["bronze", "silver", "gold"] as const;

/** What makes one day's challenge unlike the next. */
export interface Twist {
  name: string;
  /** A sentence that tells the player what is new here. */
  idea: string;
  /** The scores that bronze, silver and gold need, in the main ranking. */
  medals: readonly [number, number, number];
}

export interface Level extends Twist {
  seed: number;
  /** The score that platinum needs. It comes from a searched run. */
  platinum?: number;
}

/** A level as its author makes it. Its medals come later, from a run. */
export type Design<Kind extends Level = Level> = Omit<Kind, "medals" | "platinum">;

export const LEVEL_ID_LENGTH = 12;
export const SHARED_MODE_PATTERN = /^shared-([0-9a-f]{12})$/;
/** Stands for all shared levels in `revises.modes`, when a rules version changes how they play. */
export const EVERY_SHARED_MODE: SharedMode = "shared-";

export function sharedMode(levelId: string): SharedMode {
  return `shared-${levelId}`;
}

/** The id in a shared level's mode, or undefined for any other mode. */
export function levelIdOf(mode: string): string | undefined {
  return mode.match(SHARED_MODE_PATTERN)?.[1];
}

/** Finds the id in a level's link, its mode, or the id alone, however it has been pasted. */
export function readLevelId(typed: string): string | undefined {
  return typed.toLowerCase().match(/(?:^\W*|\/l\/|shared-)([0-9a-f]{12})\b/)?.[1];
}

export function designOf<Kind extends Level>(
  { medals: _medals, platinum: _platinum, ...design }: Kind,
): Design<Kind> {
  return design;
}

export function levelMode(index: number): LevelMode {
  return `level-${index + 1}`;
}

/** The built-in level that a mode names, or undefined for any other mode. */
export function levelOf<Kind extends Level>(levels: readonly Kind[], mode: Mode): Kind | undefined {
  return levels.find((_, index) => levelMode(index) === mode);
}

/** The level that a round carries, or else the built-in one that its mode names. */
export function levelPlayed<Kind extends Level>(
  builtIn: readonly Kind[],
  mode: Mode,
  carried?: Design,
): Design<Kind> | undefined {
  if (!carried && levelIdOf(mode)) throw new Error(`A round of ${mode} must carry its level.`);
  return carried as Design<Kind> ?? levelOf(builtIn, mode);
}
