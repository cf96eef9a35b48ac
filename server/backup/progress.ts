/** It is called once for each thing done, with what such things are called. */
export type OnProgress = (what: string) => void;

/** What a restore has done so far. */
export interface Restored {
  added: number;
  /** Runs that the database already had. */
  present: number;
  /** What was left out, each with the reason. */
  refused: string[];
}
