import type { ComponentChildren, JSX } from "preact";
import type { Controls } from "../../client/input/controls.ts";
import type { GameWithSound } from "../../client/play/session.ts";
import type { Buttons, Game, GameState, Outcome, Round } from "../../game/game.ts";
import type { Ranking } from "../../game/ranking.ts";
import type { Inputs } from "../../game/replay.ts";

export type Size = readonly [width: number, height: number];

/** A scene depends on these props alone, so live play, replays and pictures all share it. */
export interface SceneProps<State> {
  state: State;
  /** The moment in ticks: the state's own, and how far past it the frame is. */
  time: number;
  ghosts: State[];
  /** The stage's size, in CSS pixels. */
  size: Size;
  /** Whether to follow the player closely, in a game that zooms. */
  close: boolean;
  /** Drawn in the world, in layer units: other players, and what goes with them. */
  children?: ComponentChildren;
}

export interface DebriefProps<State extends GameState> {
  /** The rules that the round was played under. */
  game: Game<State>;
  round: Round;
  inputs: Inputs;
  /** The state in which the round ended. */
  state: State;
}

export interface Stat {
  id: string;
  label: string;
  value: string;
  unit?: string;
  /** Marks the stat as bad news, or as the thing to go for. */
  tone?: "alarm" | "goal";
}

/** How far the player is ahead of a ghost. It is negative when they are behind. */
export interface Lead {
  amount: number;
  unit: string;
}

/** How a game looks and sounds. */
export interface View<State extends GameState = GameState> extends GameWithSound<State> {
  /** The aim of the game, in a line or two. */
  aim: string;
  /** What sets Classic apart, for the home page. */
  classic: string;
  /** What the direction keys do. */
  verb: string;
  /** The buttons that a gamepad's A and trigger stand for. */
  gamepadAction: Buttons;
  /** How fingers steer on the stage, in a player's words. */
  gesture: string;
  /** What covers the stage to be steered by, in place of a part of it for each button. */
  Stick?(props: { controls: Controls }): JSX.Element;
  zooms: boolean;
  /** CSS classes for the game's page besides its id, for the style sheets that it shares. */
  looks?: string;
  /** Whether a round opens close on the player even on a large screen. */
  opensClose?: boolean;
  /** Explains what is on the stage. */
  Legend?(props: { state: State }): JSX.Element;
  /** What each ranking measures, by its id, in a player's words. */
  scoring: Record<string, string>;
  Scene(props: SceneProps<State>): JSX.Element;
  /** Returns a key. When the key changes, the scene is drawn at once and not on its next beat. */
  urgent(state: State): string;
  /** Explains a finished round. */
  Debrief(props: DebriefProps<State>): JSX.Element;
  stats(state: State): Stat[];
  /** What a player should know of this round's conditions before it starts. */
  briefing(state: State): string;
  /** What a beginner should do now. */
  coach(state: State): string;
  /** A warning that any player needs at this moment. */
  alert(state: State): string | undefined;
  /** Whether the main score can no longer change, so that a restart is worth offering. */
  isLost?(state: State): boolean;
  /** The lead over a ghost. Undefined for a ranking in which nobody leads until the end. */
  lead(state: State, ghost: State, by: Ranking): Lead | undefined;
  headline(state: State, outcome: Outcome): string;
  /** A remark on a round that ended without a score. */
  quip?(state: State): string;
  /** A row of symbols that tells how a round went, for sharing. */
  story(game: Game<State>, round: Round, inputs: Inputs): string;
}
