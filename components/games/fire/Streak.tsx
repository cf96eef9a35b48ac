import type { JSX } from "preact";
import { marked } from "../../../game/fire/rules.ts";
import { following } from "../forest/Hero.tsx";
import { streakOf } from "../forest/Stamps.tsx";
import { Mover } from "../Layer.tsx";
import { type Moment, READY } from "./Sky.tsx";

/** Counts the flames of a streak over the hero's head, and cheers when the last fire is out. */
export function Streak({ state, time }: Moment): JSX.Element | null {
  const streak = streakOf(state, state.tick);
  // On the mark, its badge has this place.
  if (streak === 0 || marked(state).some(({ cell }) => cell === state.hero.cell)) return null;
  const isOut = state.burning === 0;
  return (
    <Mover {...following(state.hero, time)} shows={[streak, isOut]}>
      <text
        class="cheer sprite"
        text-anchor="middle"
        y="-2.1"
        font-size="1.3"
        fill={isOut ? READY : "#fff"}
        data-streak
      >
        {isOut ? "Out!" : `+${streak}`}
      </text>
    </Mover>
  );
}
