// Checks a stored level, and says what is wrong with it.

import { blockingFault, readDesign } from "../../game/designs.ts";
import { sharedMode } from "../../game/modes.ts";
import { findCourseOf } from "../runs/courses.ts";
import { faultInCourse, faultInReplay } from "../runs/faults.ts";
import type { SharedLevel } from "./records.ts";

export function faultInLevel(record: SharedLevel): string | undefined {
  const dealt = { ...record, mode: sharedMode(record.id), seed: 0 };
  const game = findCourseOf(dealt)?.game;
  if (!game) return faultInCourse(dealt);
  const { design, fault } = readDesign(game, record.design);
  if (!design) return `its "${fault.field}" is wrong: ${fault.text}.`;
  const blocking = blockingFault(game, design);
  if (blocking) return `its "${blocking.field}" is wrong: ${blocking.text}`;
  return record.proof &&
    faultInReplay({ ...dealt, ...record.proof, seed: design.seed, level: design });
}
