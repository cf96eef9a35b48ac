import type { JSX } from "preact";
import type { GameState } from "../../game/game.ts";
import type { Size } from "./view.ts";

export interface OverviewProps<State> {
  state: State;
  time: number;
  size: Size;
}

/** A game's whole ground at once, as the projector, the editor and the lab show it. */
export interface Overview<State extends GameState = GameState> {
  Ground(props: OverviewProps<State>): JSX.Element;
  /** The world's size, in its own units. */
  size: Size;
  /** A place in the world as SVG has it, with y downward. */
  toSheet(place: readonly [x: number, y: number]): readonly [x: number, y: number];
  /** One player in those units, in a game whose ground leaves them out. */
  Player?(props: OverviewProps<State>): JSX.Element;
  /** An SVG path about the player's feet, in a square from −5 to 5. */
  marker: string;
  /** Where a player is, in layer units. */
  placeOf(props: OverviewProps<State>): readonly [x: number, y: number];
}
