import type { ComponentType } from "preact";
import type { Voice } from "../client/session.ts";
import type { Buttons, Game, GameState, Outcome, Round } from "../game/game.ts";
import type { Mode } from "../game/modes.ts";
import type { Inputs } from "../game/replay.ts";

/** A scene is a function of these alone, so live play, replays and pictures all share it. */
export interface SceneProps<State> {
  state: State;
  /** In ticks: the state's own, and how far past it the frame is. */
  time: number;
  ghost?: State;
  /** Of the stage, in CSS pixels. */
  size: [width: number, height: number];
  /** Whether to follow the player closely, in a game that zooms. */
  close: boolean;
}

export interface DebriefProps<State> {
  round: Round;
  inputs: Inputs;
  /** The last. */
  state: State;
}

export interface Stat {
  id: string;
  label: string;
  value: string;
  unit?: string;
  alarm?: boolean;
}

/** How a game looks and sounds. */
export interface View<State extends GameState = GameState> {
  game: Game<State>;
  /** The aim of the game, in a sentence or two. */
  aim: string;
  /** What the direction keys do. */
  verb: string;
  /** What a gamepad's A and trigger hold. */
  gamepadAction: Buttons;
  zooms: boolean;
  Scene: ComponentType<SceneProps<State>>;
  /** Explains a finished round. */
  Debrief: ComponentType<DebriefProps<State>>;
  voice: Voice<State>;
  stats(state: State): Stat[];
  /** What a beginner should do now. */
  coach(state: State): string;
  /** How far the player is ahead of the ghost, and in what. */
  lead(state: State, ghost: State, mode: Mode): [amount: number, unit: string];
  headline(state: State, outcome: Outcome): string;
  /** The side of the stage that a panel can cover without hiding the action. */
  freeSide(state: State): "left" | "right";
}
