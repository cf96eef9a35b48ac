// What the server and the pages must agree on about a room that teaches. It has no schema.

/** A room's tasks are copied in one commit, which these limits leave room for. */
export const TASK_LIMITS = {
  tasks: 50,
  titleLength: 60,
  instructionsLength: 1500,
  starterLength: 4000,
  commentLength: 1000,
};

/** Pupils land on what is for today, can go on to what is open, and do not see what is hidden. */
export const TASK_STAGES = { today: "For today", open: "Open", hidden: "Hidden" };
export type TaskStage = keyof typeof TASK_STAGES;

/** How far a pupil is with a task. Each state has a sign of its own, so that none rests on colour. */
export const TASK_SIGNS = {
  "not begun": "–",
  "working": "…",
  "not checked yet": "(✓)",
  "passed": "✓",
};
export type TaskState = keyof typeof TASK_SIGNS;

export function stateOf(progress: { passed: boolean; unchecked?: string; at?: number }): TaskState {
  if (progress.unchecked) return "not checked yet";
  if (progress.passed) return "passed";
  return progress.at === undefined ? "not begun" : "working";
}

/** The parts of a mark, each with its usual points. With the unit they come to 100. */
export const SCHEME_PARTS = {
  task: { usual: 10, label: "For each task that is passed" },
  hints: { usual: 6, label: "Taken off that, if all its hints were opened first" },
  finishing: { usual: 16, label: "For finishing every round of a tournament" },
  weak: { usual: 8, label: "For doing as well as the weak bot in every round" },
  middling: { usual: 8, label: "For doing as well as the middling bot in every round" },
  best: { usual: 8, label: "For doing as well as the best bot in every round" },
};
export type SchemePart = keyof typeof SCHEME_PARTS;

export function eachPart<Value>(make: (part: SchemePart) => Value): Record<SchemePart, Value> {
  return Object.fromEntries(
    Object.keys(SCHEME_PARTS).map((part) => [part, make(part as SchemePart)]),
  ) as Record<SchemePart, Value>;
}

export const SCHEME_EXPLAINED =
  "Some of the hints, or some of the rounds, count for their share. " +
  "A pass counts once the host’s browser has run the code again. Hidden tasks and practice " +
  "tournaments do not count.";

export const PRIVACY_NOTICE =
  "Your teacher can see your code for these tasks. Other pupils cannot.";

/** Changes whenever code that passed a task might no longer. */
export function goalStampOf({ mode, goal }: { mode?: string; goal?: object }): string {
  return JSON.stringify([mode, goal]);
}
