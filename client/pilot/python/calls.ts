// What slow_burn.py can ask for: all of the kit, and a few calls for what it writes itself.

import { nearestFirst } from "../../../game/forest/route.ts";
import type { Buttons, Game, GameState } from "../../../game/game.ts";
import * as kit from "../../../game/kit.ts";
import { REFERENCE } from "../reference.ts";
import type { Bridge } from "./bridge.ts";
import { camelCase, snakeCase } from "./spelling.ts";

const NAMES = REFERENCE.kit.map(({ name, type }) => ({
  name: snakeCase(name),
  value: Object(kit)[name],
  parameters: Array.from(
    type.matchAll(/(\w+)(\??): /g),
    ([, name, mark]) => snakeCase(name) + mark,
  ),
}));
const FUNCTIONS = NAMES.filter(({ value }) => typeof value === "function");
const CONSTANTS = NAMES.filter(({ value }) => typeof value !== "function");

export function kitCalls(bridge: Bridge): [string, CallableFunction][] {
  return [
    ...FUNCTIONS.map(({ name, value }): [string, CallableFunction] => [name, value]),
    ...Object.entries({
      kit: () => [
        CONSTANTS.map(({ name, value }) => [name, value]),
        FUNCTIONS.map(({ name, parameters }) => [name, parameters]),
      ],
      field: (id: number, name: string) => bridge.field(id, name),
      names: (id: number) => bridge.namesIn(id),
      copy: (state: GameState) => structuredClone(state),
      start: (game: Game, ...given: Parameters<Game["start"]>) => game.start(...given),
      step(game: Game, state: GameState, buttons: Buttons, fetched: string[]) {
        game.step(state, buttons);
        return fetched.map((name) => Object(state)[camelCase(name)]);
      },
      outcome: (game: Game, state: GameState) => game.outcome(state),
      buttons: (game: Game) => game.buttons,
      nearest_first: (board: Uint8Array, from: number, start: number, end: number) =>
        nearestFirst(board, from, end).subarray(start),
      cells_of: (board: Uint8Array, kind: number) => new Uint16Array(kit.cellsOf(board, kind)),
    }),
  ];
}
