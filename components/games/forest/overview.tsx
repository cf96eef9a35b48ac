import type { ComponentType } from "preact";
import { pointOf, SIZE } from "../../../game/forest/board.ts";
import type { Hero } from "../../../game/forest/hero.ts";
import type { GameState } from "../../../game/game.ts";
import type { Overview } from "../overview.ts";
import type { SceneProps } from "../view.ts";
import { heroAt } from "./Hero.tsx";

export function forestOverview<State extends GameState & { hero: Hero }>(
  Scene: ComponentType<SceneProps<State>>,
): Overview<State> {
  return {
    Ground: (props) => <Scene {...props} ghosts={[]} close={false} />,
    size: [SIZE, SIZE],
    toSheet: ([x, y]) => [x + 0.5, y + 0.5],
    marker: "M-2.2 0a2.2 2.2 0 1 0 4.4 0 2.2 2.2 0 1 0-4.4 0",
    placeOf: ({ state, time }) => heroAt(state.hero, time),
    placeBeside: ({ state, time }) => heroAt(state.hero, time),
    dataOf: ({ hero }) => pointOf(hero.cell),
  };
}
