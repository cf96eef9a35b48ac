// How a crew's round looks: Firebreak's own scene, with the ground that can be dug, and the other hands.

import type { JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import {
  type CrewState,
  REACH,
  shareStanding,
  STARS,
  starsOf,
} from "../../../../game/firebreak/crew/rules.ts";
import { isMarked } from "../../../../game/firebreak/state.ts";
import { cellsOf, FIRE, pointOf, WOOD } from "../../../../game/forest/board.ts";
import { disc } from "../../../../game/forest/brush.ts";
import type { Game } from "../../../../game/game.ts";
import { type Runner, Runners } from "../../../together/Runners.tsx";
import { cellPath } from "../../forest/cells.ts";
import { heroAt } from "../../forest/Hero.tsx";
import { FrameTime } from "../../frames.ts";
import { Layer } from "../../Layer.tsx";
import type { SceneProps, View } from "../../view.ts";
import { FirebreakScene } from "../Scene.tsx";
import { firebreakView } from "../view.ts";
import { watch } from "../watch.ts";

/** One of a crew's hands, as the others see them. */
export interface Mate {
  name: string;
  colour: number;
}

const HELMET = "M-3 1.2l1.1-1q0-2.6 1.9-2.6T1.9.2L3 1.2H1.6a1.6 1.6 0 0 1-3.2 0z";
const REDRAW_TICKS = 24;

export function crewView(game: Game<CrewState>, mates: Mate[], own = -1): View<CrewState> {
  return {
    ...firebreakView,
    game,
    aim: `Dig a line round each fire, together. Keep ${STARS[0]}% of the trees standing.`,
    looks: "forest crew",
    Scene: (props) => <CrewScene {...props} {...{ mates, own }} />,
    urgent: ({ hero }) => `${hero.facing}`,
    stats: (state) =>
      firebreakView.stats(state).map((stat) =>
        stat.id !== "woodland" ? stat : {
          id: "standing",
          label: "Standing",
          value: `${shareStanding(state)}`,
          unit: "%",
          tone: starsOf(state) > 0 ? "goal" : "alarm",
        }
      ),
    coach(state) {
      const { loose, gaps } = watch(state);
      if (loose.length === 0) return "All contained. Spread out for the next mark.";
      return gaps.length > 0
        ? "Close the gap: walk over the dots."
        : "Walk round a fire on the lit ground, to dig a line.";
    },
    headline: (state) => starsOf(state) > 0 ? "The forest is saved" : "The forest is lost",
    story: () => "",
  };
}

function CrewScene(
  { mates, own, children, ...props }: SceneProps<CrewState> & { mates: Mate[]; own: number },
): JSX.Element {
  const { state } = props;
  const clock = useContext(FrameTime);
  const others = useMemo(() => {
    const now = () => clock?.peek() ?? state.tick;
    const runners = mates.map(({ name, colour }, i): Runner => ({
      key: i,
      name,
      colour,
      placeAt: () => state.hands[i] && heroAt(state.hands[i].hero, now()),
      data: () => state.hands[i] && pointOf(state.hands[i].hero.cell),
    })).filter((_, i) => i !== own);
    return { runners, focus: own < 0 ? undefined : () => heroAt(state.hero, now()) };
  }, [state, mates, clock]);
  return (
    <FirebreakScene {...props}>
      <Layer shows={[state, Math.floor(state.tick / REDRAW_TICKS)]}>
        <LitGround state={state} />
      </Layer>
      <Runners {...others} marker={HELMET} isLive />
      {children}
    </FirebreakScene>
  );
}

/** The wood that a step would dig. */
function LitGround({ state: { board, outbreaks, tick } }: { state: CrewState }): JSX.Element {
  const near = new Uint8Array(board.length);
  for (const flame of cellsOf(board, FIRE)) disc(near, 1, pointOf(flame), REACH);
  for (const { cell, radius } of outbreaks.filter((outbreak) => isMarked(outbreak, tick))) {
    disc(near, 1, pointOf(cell), radius + REACH);
  }
  for (let cell = 0; cell < near.length; cell++) if (board[cell] !== WOOD) near[cell] = 0;
  return <path d={cellPath(near, 1)} stroke="#ffe9a0" stroke-opacity=".22" />;
}
