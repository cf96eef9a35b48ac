/** How well a bot plays. */
export interface Skill {
  /** Ticks between something happening and the bot knowing of it. */
  reactionTicks: number;
  /** Ticks between one decision and the next. */
  paceTicks: number;
  /** From 0 to 1: how often a step goes astray, or how far a speed is misjudged. */
  error: number;
}

/** The three built-in bots: `weak`, `middling` and `best`. */
export const SKILLS = {
  weak: { reactionTicks: 30, paceTicks: 12, error: 0.2 },
  middling: { reactionTicks: 18, paceTicks: 7, error: 0.1 },
  best: { reactionTicks: 0, paceTicks: 1, error: 0 },
} as const satisfies Record<string, Skill>;
