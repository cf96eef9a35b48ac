export type Score = Record<string, number>;

/** A part of a score, and the order that it gives. Plain JSON, so that pages can carry it. */
export interface Ranking {
  /** Its name in URLs. */
  id: string;
  /** Its name in a score. */
  field: string;
  label: string;
  /** What is counted, where the label alone could mislead. */
  gloss?: string;
  unit: string;
  /** The label says the unit already, as "Flight seconds" does. */
  labelHasUnit?: boolean;
  decimals: number;
  better: "more" | "less";
  /** How many different values fit into one unit. */
  stepsPerUnit: number;
  /** No ranked run goes above this. */
  max: number;
}
