import type { JSX } from "preact";
import { following } from "../forest/Hero.tsx";
import { streakOf } from "../forest/Stamps.tsx";
import { Mover } from "../Layer.tsx";
import { type Moment, READY } from "./Sky.tsx";

/** Counts the flames of a streak over the hero's head, and cheers when the last fire is out. */
export function Streak({ state, time }: Moment): JSX.Element | null {
  const streak = streakOf(state, state.tick);
  if (streak === 0) return null;
  const isOut = state.burning === 0;
  return (
    <Mover {...following(state.hero, time)} shows={[streak, isOut]}>
      <text class="cheer sprite" y="-2.1" font-size="1.3" fill={isOut ? READY : "#fff"} data-streak>
        {isOut ? "Out!" : `+${streak}`}
      </text>
    </Mover>
  );
}
