import type { Round } from "../game/game.ts";
import type { Inputs } from "../game/replay.ts";
import type { Score } from "../game/score.ts";
import type { Ticket } from "./api.ts";

/** A run to race against. */
export interface Ghost {
  name: string;
  seed: number;
  inputs: Inputs;
  score: Score;
  /** It stands for the player's own best, so a better run replaces it. */
  own: boolean;
}

/** What a game page arrives with: its island's props. */
export interface Setup extends Round {
  /** Whether its rounds are played for a ticket. If there is none, `seed` stands in. */
  ranked: boolean;
  ticket?: Ticket;
  /** Whether the server knows the player's name. */
  named?: boolean;
  best?: Score;
  daily?: { streak: number; msLeft: number };
  ghost?: Ghost;
  /** What was wrong with the URL. */
  notices: string[];
}
