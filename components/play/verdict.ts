// How a round and a race stand, in words that agree with the rules.

import type { Course } from "../../game/course.ts";
import type { GameState } from "../../game/game.ts";
import type { Ranking, Score } from "../../game/ranking.ts";
import type { Play } from "../../game/replay.ts";
import type { Lead, View } from "../games/view.ts";
import { measureText, valueText } from "../ui/format.ts";

type Rankings = readonly [Ranking, Ranking];

/** Whether no key was pressed in a round, which then gets no praise. */
export function isIdle({ inputs }: Pick<Play, "inputs">): boolean {
  return inputs.every(([, buttons]) => buttons === 0);
}

export function headlineOf(view: View, play: Play): string {
  const { state, outcome } = play;
  return outcome?.score && isIdle(play) ? "You stood still" : view.headline(state, outcome!);
}

/** The ranking that a race goes by, and then its tie-break. */
export function withTieBreak({ rankings }: Course, by: Ranking): Rankings {
  return [by, rankings[rankings[0].id === by.id ? 1 : 0]];
}

/** Describes the tie-break if two scores differ only in that. Otherwise returns "". */
export function tieBreakText([by, second]: Rankings, own: Score, other: Score): string {
  if (own[by.field] !== other[by.field] || own[second.field] === other[second.field]) return "";
  return `on the tie-break: ${measureText(second, own)} against ${valueText(second, other)}`;
}

/** The lead in a race under way. While the two are level, the tie-break says who is ahead. */
export function leadOf(
  view: View,
  [by, second]: Rankings,
  state: GameState,
  ghost: GameState,
): Lead & { isTieBreak?: true } | undefined {
  const lead = view.lead(state, ghost, by);
  const tieBreak = lead?.amount === 0 && view.lead(state, ghost, second);
  return tieBreak && tieBreak.amount !== 0 ? { ...tieBreak, isTieBreak: true } : lead;
}
