/** The modes that every game has, for other programs. Ours use `coursesOf`, which has every level. */
export const LEVEL_MODES = [
  "level-1",
  "level-2",
  "level-3",
  "level-4",
  "level-5",
  "level-6",
  "level-7",
  "level-8",
] as const;
export const RANKED_MODES = ["classic", "daily", ...LEVEL_MODES] as const;
export const MODES = [...RANKED_MODES, "custom"] as const;

export type LevelMode = `level-${number}`;
export type RankedMode = "classic" | "daily" | LevelMode;
export type Mode = RankedMode | "custom";

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = typeof MEDALS[number];

/** What makes one day's challenge unlike the next. */
export interface Twist {
  name: string;
  /** One sentence that says what is new here. */
  idea: string;
  /** What bronze, silver and gold take, in the main ranking. */
  medals: readonly [number, number, number];
}

export interface Level extends Twist {
  seed: number;
  /** What the fourth medal takes. It comes from a searched run. */
  platinum?: number;
}

export function levelMode(index: number): LevelMode {
  return `level-${index + 1}`;
}

/** Undefined for the modes that are not levels. */
export function levelOf<Kind extends Level>(levels: readonly Kind[], mode: Mode): Kind | undefined {
  return levels.find((_, index) => levelMode(index) === mode);
}
