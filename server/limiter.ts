import { Problem } from "../protocol/problem.ts";

export interface Allowance {
  burst: number;
  perSecond: number;
}

/** A class of 40 behind one address, each retrying every 2 s, makes 40 writes a second. */
export const ALLOWANCES = {
  playerWrites: { burst: 60, perSecond: 5 },
  addressWrites: { burst: 600, perSecond: 60 },
  addressReads: { burst: 1200, perSecond: 200 },
} satisfies Record<string, Allowance>;

const GENERATION_SIZE = 20_000;

/**
 * Token buckets, each kept as the time at which it will be full again. Memory is bounded by keeping
 * two generations: whoever sends nothing while one fills up is forgotten.
 */
export class Limiter {
  private young = new Map<string, number>();
  private old = new Map<string, number>();

  constructor(private now: () => number) {}

  get size(): number {
    return this.young.size + this.old.size;
  }

  /** Throws a 429 if `who` has used up the allowance. */
  spend(kind: keyof typeof ALLOWANCES, who: string): void {
    const { burst, perSecond } = ALLOWANCES[kind];
    const [key, now, costMs] = [`${kind} ${who}`, this.now(), 1000 / perSecond];
    const fullAt = Math.max(this.young.get(key) ?? this.old.get(key) ?? now, now);
    const waitMs = fullAt - now - (burst - 1) * costMs;
    if (this.young.size >= GENERATION_SIZE) [this.old, this.young] = [this.young, new Map()];
    this.young.set(key, waitMs > 0 ? fullAt : fullAt + costMs);
    if (waitMs <= 0) return;
    const seconds = String(Math.ceil(waitMs / 1000));
    const detail = `Too many requests. Wait ${seconds} s and try again.`;
    throw new Problem("rate-limit", detail, { "retry-after": seconds });
  }
}
