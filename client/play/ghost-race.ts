// Ghosts are other runs, played beside the player's. Each is a simulation of its own, which the
// player's round never reads.

import type { Game, GameState, Round } from "../../game/game.ts";
import type { Ranking, Score } from "../../game/ranking.ts";
import {
  advance,
  begin,
  type Inputs,
  type Pilot,
  type Play,
  recording,
} from "../../game/replay.ts";
import { type Verdict, verdictOf } from "../../game/score.ts";

/** A run to race against. */
export interface Ghost {
  runId: string;
  name: string;
  seed: number;
  inputs: Inputs;
  score: Score;
  /** Whether it is the viewer's own run. */
  own: boolean;
  /** Whether it stands for the viewer's best, so that a better run takes its place. */
  followsBest: boolean;
  /** A medal's ghost is no ranked run, and so cannot be watched. */
  hasNoPage?: boolean;
}

export interface Racer<State extends GameState = GameState> {
  ghost: Ghost;
  play: Play<State>;
  pilot: Pilot;
}

export class GhostRace<State extends GameState> {
  /** Races are decided `by` one ranking. */
  constructor(private game: Game<State>, readonly by: Ranking, public ghosts: Ghost[]) {}

  /**
   * Starts the ghosts that share the round's seed. After midnight a daily's ghosts no longer do.
   */
  lineUp(round: Round): Racer<State>[] {
    return this.ghosts.filter((ghost) => ghost.seed === round.seed)
      .map((ghost) => ({ ghost, play: begin(this.game, round), pilot: recording(ghost.inputs) }));
  }

  followBest(best: Pick<Ghost, "runId" | "seed" | "inputs" | "score">): void {
    this.ghosts = this.ghosts.map((ghost) => ghost.followsBest ? { ...ghost, ...best } : ghost);
  }

  /** Any score beats none. */
  verdict(score: Score | undefined, ghost: Ghost): Verdict {
    return score ? verdictOf(this.game, this.by, score, ghost.score) : "lost";
  }
}

export function advanceRacers(racers: Racer[]): void {
  for (const { play, pilot } of racers) advance(play, pilot);
}
