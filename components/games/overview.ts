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
  /** Converts a place in the world to SVG coordinates, with y downward. */
  toSheet(place: readonly [x: number, y: number]): readonly [x: number, y: number];
  /** Draws a player in SVG coordinates, for a game whose `Ground` does not. */
  Player?(props: OverviewProps<State>): JSX.Element;
  /** A player's marker: an SVG path with its origin at their feet, in a square from −5 to 5. */
  marker: string;
  /** Where a player is, in layer units. */
  placeOf(props: OverviewProps<State>): readonly [x: number, y: number];
  /** The same in the game's own scene, whose camera follows another player. */
  placeBeside(
    props: OverviewProps<State>,
    followed: OverviewProps<State>,
  ): readonly [x: number, y: number];
  /** Where a player is, in the units of `data-x` and `data-y`. */
  dataOf(state: State): readonly [x: number | string, y: number | string];
}
