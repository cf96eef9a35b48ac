// The server's own replay of a live round, which alone decides its results.

import { crewGround } from "../../../game/firebreak/crew/grounds.ts";
import { crewGame } from "../../../game/firebreak/crew/mod.ts";
import type { Round } from "../../../game/game.ts";
import type { Score } from "../../../game/ranking.ts";
import { type Inputs, replay } from "../../../game/replay.ts";
import { sameScore } from "../../../game/score.ts";
import { inputsIn } from "../../../game/together/moves.ts";
import { enteredAt, type Track } from "../../../game/together/tracks.ts";
import { levelPlayed } from "../../levels/catalogue.ts";
import { courseOfRun } from "../../runs/courses.ts";
import { unpackInputs } from "../../runs/packed-inputs.ts";
import type { Database } from "../../store/database.ts";
import type { LiveHeat } from "../records.ts";
import type { CrewRound } from "./records.ts";

/** One racer's round, or one crew's. */
export interface Verdict {
  /** The tick of the shared clock on which it ends. */
  endsAt: number;
  score?: Score;
  /** For each of its tracks, the inputs to store. */
  inputs: Inputs[];
}

export async function roundOf(store: Database, { mode, seed, settings }: LiveHeat): Promise<Round> {
  return { mode, seed, settings, level: (await levelPlayed(store, mode))?.record.design };
}

export function judgeWorld(heat: LiveHeat, round: Round, tracks: Track[]): Verdict {
  if (heat.crew) {
    const { state, outcome } = replay(crewGame(tracks.map(({ moves }) => moves)), round, []);
    const inputs = tracks.map(({ moves }) =>
      inputsIn(moves).filter(([tick], i) => i === 0 || tick < state.tick)
    );
    return { endsAt: state.tick, score: outcome.score, inputs };
  }
  const from = enteredAt(tracks[0]);
  const { state, outcome, inputs } = replay(
    courseOfRun(heat).game,
    round,
    inputsIn(tracks[0].moves, from),
  );
  return { endsAt: from + state.tick, score: outcome.score, inputs: [inputs] };
}

export function faultInCrew({ mode, seed, hands, score }: CrewRound): string | undefined {
  if (!crewGround(mode)) return `this release has no ground for crews called ${mode}.`;
  const game = crewGame(hands.map(unpackInputs));
  const { outcome } = replay(game, { mode, seed }, []);
  if (sameScore(game, outcome.score!, score)) return undefined;
  return `the round replays to ${JSON.stringify(outcome)}, not to its score.`;
}
