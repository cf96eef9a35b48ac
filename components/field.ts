import type { JSX } from "preact";
import type { GameState } from "../game/game.ts";
import type { Size } from "./view.ts";

export interface FieldProps<State> {
  state: State;
  time: number;
  size: Size;
}

/** How a game shows many runs at once: all of its ground, with a marker for each player. */
export interface Field<State extends GameState = GameState> {
  /** It is drawn from the winner's run. */
  Ground(props: FieldProps<State>): JSX.Element;
  /** For the lab: the world's size in its own units, and a place in it as SVG has it, with y downward. */
  size: Size;
  toSheet(place: readonly [x: number, y: number]): readonly [x: number, y: number];
  /** One player in those units, in a game whose ground leaves them out. */
  Player?(props: FieldProps<State>): JSX.Element;
  /** An SVG path about the player's feet, in a square from −5 to 5. */
  marker: string;
  /** Where a player is, in layer units. */
  placeOf(props: FieldProps<State>): readonly [x: number, y: number];
}
