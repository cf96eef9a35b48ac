// What the pages say about a heat, for each of its kinds.

import { byKind } from "../../protocol/heat-kinds.ts";
import { GRACE_MS } from "../../protocol/heats.ts";
import type { BotHeatView, HeatView } from "../../protocol/rooms.ts";
import { countText } from "../ui/format.ts";

interface HeatWords {
  /** Why the heat has no places to show. */
  noPlaces: string;
  /** What the projector replays after the heat. */
  replayed: string;
  /** What a host is warned of before ending the heat early. */
  ending: string;
  /** How many of the room's members have taken part. */
  turnout(members: number): string;
}

export function wordsOf(heat: HeatView): HeatWords {
  return byKind(heat, {
    people: ({ finishers }): HeatWords => ({
      noPlaces: "Nobody finished.",
      replayed: "everyone’s best run",
      ending: `Rounds that end over ${GRACE_MS / 1000} seconds from now will not count.`,
      turnout: () => countText(finishers, "finisher"),
    }),
    live: ({ finishers }) => ({
      noPlaces: "Nobody finished.",
      replayed: "the race again",
      ending: "Whoever has not finished by then gets no place.",
      turnout: () => countText(finishers, "finisher"),
    }),
    bots: (heat) => ({
      noPlaces: noBotPlaces(heat),
      replayed: "the bots on their first ground",
      ending: "Nobody can hand in after that.",
      turnout: (members) => `${heat.handedIn} of ${members} have handed in`,
    }),
  });
}

function noBotPlaces({ handedIn, ranAt, roundsRun, rounds }: BotHeatView): string {
  if (!handedIn) return "Nobody has handed in a bot.";
  if (ranAt) return "No bot finished a round.";
  return roundsRun
    ? `The tournament is under way: ${roundsRun} of ${handedIn * rounds} rounds have been run.`
    : "The results come when the host runs the tournament, after the close.";
}
