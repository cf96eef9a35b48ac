import { spell } from "../../game/dials.ts";
import { pages } from "../../protocol/paths.ts";
import type { HeatPlan, HeatView } from "../../protocol/rooms.ts";
import { courseOfHeat } from "./course.ts";

/** The lab, on a heat's kind of ground. The lessons lead to Classic's, so those are not skipped. */
export function labFor(heat: HeatPlan, seed?: number): string {
  const { game, mode, settings } = heat;
  if (mode === "classic" && seed === undefined) return pages.lab(game);
  const spelt = settings &&
    courseOfHeat(heat).game.dials.map((dial) => [dial.id, spell(dial, settings[dial.id])]);
  return pages.lab(game, { mode, seed, ...spelt && Object.fromEntries(spelt) });
}

/** Why a heat has no places to show. */
export function noPlacesText({ handedIn, ranAt, roundsRun, rounds }: HeatView): string {
  if (!handedIn) return rounds ? "Nobody has handed in a bot." : "Nobody finished.";
  if (ranAt) return "No bot finished a round.";
  return roundsRun
    ? `The tournament is under way: ${roundsRun} of ${handedIn * rounds!} rounds have been run.`
    : "The results come when the heat has closed, and the host has run the tournament.";
}
