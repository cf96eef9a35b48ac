/** Called once for each item done, with a label such as "lines written". */
export type OnProgress = (what: string) => void;

/** What a restore counts, in the words that it prints. */
export type Counted =
  | "player"
  | "run"
  | "level"
  | "room"
  | "heat"
  | "member"
  | "pilot"
  | "task"
  | "review"
  | "linked device"
  | "saved item";

/** What a restore has done so far. */
export class Restored {
  added: Partial<Record<Counted, number>> = {};
  /** Runs that the database already had. */
  present = 0;
  /** Records of players who have erased their data since, and of members who have left. */
  erased = 0;
  /** What else was left out, each with the reason. */
  refused: string[] = [];

  count(what: Counted, count = 1): void {
    if (count > 0) this.added[what] = (this.added[what] ?? 0) + count;
  }
}
