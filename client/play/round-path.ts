import type { Course } from "../../game/course.ts";
import { spell } from "../../game/dials.ts";
import type { Round } from "../../game/game.ts";
import { pages } from "../../protocol/paths.ts";

/** The path of a page that deals this very round. A level or a date needs no seed. */
export function roundPath(course: Course, round: Round, date?: string): string {
  return pages.play(course.game.id, roundQuery(course, round, date));
}

export function roundQuery(
  { game, level }: Course,
  { mode, seed, settings }: Round,
  date?: string,
): Record<string, string | number | undefined> {
  const dials = settings ? game.dials.map((dial) => [dial.id, spell(dial, settings[dial.id])]) : [];
  const chosenSeed = date || seed === level?.seed ? undefined : seed;
  return { mode, date, seed: chosenSeed, ...Object.fromEntries(dials) };
}
