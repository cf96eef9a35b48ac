import { countText } from "../../../components/ui/format.ts";
import { DAY_MS } from "../../../protocol/calendar.ts";
import { Problem } from "../../../protocol/problem.ts";

export interface Allowance {
  burst: number;
  perSecond: number;
}

function daily(amount: number): Allowance {
  return { burst: amount, perSecond: amount * 1000 / DAY_MS };
}

/** Rate limits. An address's allow 400 players to arrive, restart, submit and watch together. */
export const ALLOWANCES = {
  playerWrites: { burst: 60, perSecond: 5 },
  addressWrites: { burst: 2000, perSecond: 250 },
  addressTickets: { burst: 4000, perSecond: 500 },
  addressReads: { burst: 4000, perSecond: 600 },
  /** A page is drawn for each request, which costs many times a read. */
  addressPages: { burst: 1600, perSecond: 40 },
  /** Rows of a board that have to be read from the database. */
  addressRows: { burst: 40_000, perSecond: 1500 },
  playerRows: { burst: 2000, perSecond: 100 },
  /** Runs and items of work that are downloaded. */
  addressRuns: { burst: 100_000, perSecond: 100 },
  /** Room codes that are new to an address, and wrong link codes, recovery keys and cards. */
  playerGuesses: { burst: 20, perSecond: 1 / 10 },
  addressGuesses: { burst: 100, perSecond: 1 / 60 },
  /** Wrong tries of ADMIN_KEY. */
  addressKeys: { burst: 10, perSecond: 1 / 60 },
  /** A stream lasts for minutes. */
  playerStreams: { burst: 40, perSecond: 0.5 },
  addressStreams: { burst: 1500, perSecond: 5 },
  /** Messages on a live heat's socket. A change of keys is one. */
  playerMoves: { burst: 200, perSecond: 40 },
  /** Checking a level takes two replays. */
  playerLevels: { burst: 60, perSecond: 1 / 2 },
  addressLevels: { burst: 1000, perSecond: 10 },
  /** The shipped bots play each new ground of a tournament. */
  addressGrounds: { burst: 200, perSecond: 1 },
  playerReports: daily(10),
  addressReports: daily(100),
  playerBytes: daily(25e6),
  addressBytes: daily(300e6),
} satisfies Record<string, Allowance>;

export type Kind = keyof typeof ALLOWANCES;

const EXCESSES: Record<string, string> = {
  Bytes: "Too much has been stored today",
  Reports: "Too many reports have been sent today",
  Keys: "Too many wrong keys have been tried",
  Guesses: "Too many wrong codes have been tried",
};

const GENERATION_SIZE = 20_000;

/**
 * Token buckets, each kept as the time at which it will be full again. Memory is bounded by keeping
 * two generations of each kind: whoever sends nothing while one fills up is forgotten.
 */
export class Limiter {
  private buckets = new Map<Kind, { young: Map<string, number>; old: Map<string, number> }>();
  private lastReading?: number;
  private elapsedMs = 0;

  constructor(private clock: () => number) {}

  get size(): number {
    return [...this.buckets.values()].reduce(
      (sum, { young, old }) => sum + young.size + old.size,
      0,
    );
  }

  /** Throws a 429 if `who` has too little left. A negative cost is a refund. */
  spend(kind: Kind, who: string, cost = 1): void {
    const { burst, perSecond } = ALLOWANCES[kind];
    const generations = this.buckets.get(kind) ?? { young: new Map(), old: new Map() };
    this.buckets.set(kind, generations);
    const now = this.now();
    const unitMs = 1000 / perSecond;
    const fullAt = Math.max(generations.young.get(who) ?? generations.old.get(who) ?? now, now);
    const waitMs = Math.round(fullAt - now - (burst - cost) * unitMs);
    if (generations.young.size >= GENERATION_SIZE) {
      generations.old = generations.young;
      generations.young = new Map();
    }
    generations.young.set(who, waitMs > 0 ? fullAt : fullAt + cost * unitMs);
    if (waitMs <= 0) return;
    const seconds = Math.ceil(waitMs / 1000);
    const excess = EXCESSES[kind.replace(/^[a-z]+/, "")] ?? "Too many requests";
    const detail = `${excess}. Wait ${waitText(seconds)} and try again.`;
    throw new Problem("rate-limit", detail, { "retry-after": `${seconds}` });
  }

  /** Only steps forward count, so a clock that is set back puts nobody in debt. */
  private now(): number {
    const reading = this.clock();
    this.elapsedMs += Math.max(reading - (this.lastReading ?? reading), 0);
    this.lastReading = reading;
    return this.elapsedMs;
  }
}

/** A wait in words, rounded up so that whoever waits that long gets in. */
function waitText(seconds: number): string {
  if (seconds > 90 * 60) return countText(Math.ceil(seconds / 3600), "hour");
  if (seconds > 90) return countText(Math.ceil(seconds / 60), "minute");
  return countText(seconds, "second");
}
