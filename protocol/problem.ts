const STATUSES = {
  "malformed": 400,
  "cut-short": 400,
  "bad-ticket": 400,
  "no-cookie": 400,
  "cross-site": 403,
  "banned": 403,
  "not-member": 403,
  "not-host": 403,
  "locked": 403,
  "not-admin": 403,
  "not-author": 403,
  "not-found": 404,
  "method": 405,
  "ticket-spent": 409,
  "copied-run": 409,
  "other-player": 409,
  "name-taken": 409,
  "must-choose": 409,
  "device-limit": 409,
  "wrong-stage": 409,
  "room-limit": 409,
  "work-limit": 409,
  "ticket-expired": 410,
  "old-rules": 410,
  "removed": 410,
  "late": 410,
  "too-large": 413,
  "not-json": 415,
  "wrong-score": 422,
  "no-score": 422,
  "too-soon": 422,
  "bad-name": 422,
  "bad-level": 422,
  "rate-limit": 429,
  "internal": 500,
  "database-damaged": 500,
  "unavailable": 503,
  "database-full": 503,
} as const;

export type ProblemCode = keyof typeof STATUSES;
export const PROBLEM_CODES = Object.keys(STATUSES) as ProblemCode[];

/** A refusal. Its message is for the person who asked: what is wrong, and what to do. */
export class Problem extends Error {
  readonly status: number;
  /** What a page says instead, where the message is for a programmer. */
  advice?: string;

  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly headers: Record<string, string> = {},
    cause?: unknown,
  ) {
    super(detail, { cause });
    this.status = STATUSES[code];
  }
}

/** What a person would call the fields that a form or an address can get wrong. */
const FIELD_NAMES: Record<string, string> = {
  opensAt: "the opening time",
  closesAt: "the closing time",
  seconds: "the length in seconds",
  by: "the ranking",
  cursor: "the page",
  before: "the page",
  runId: "the run",
};

/** `fault` is what the field should have been, or else a clause that says what is wrong with it. */
export function malformed(field: string, fault: { expected: string } | string): Problem {
  const clause = (lead: string) => typeof fault === "string" ? fault : `${lead} ${fault.expected}`;
  const problem = new Problem("malformed", `Fix "${field}": ${clause("expected")}.`);
  const name = FIELD_NAMES[field] ?? `the ${field.split(".").at(-1)}`;
  problem.advice = `Check ${name}: ${clause("it should be")}.`;
  return problem;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
