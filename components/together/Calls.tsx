// Where the hands of a crew are pointing: a ring that closes in on the place, in the caller's colour.

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import type { World } from "../../client/together/worlds.ts";
import type { CrewState } from "../../game/firebreak/crew/rules.ts";
import { toTicks } from "../../game/game.ts";
import { CALL, lastCall } from "../../game/together/moves.ts";
import { Pointer } from "../games/forest/Camera.tsx";
import { middleOf } from "../games/forest/cells.ts";
import { Mover } from "../games/Layer.tsx";
import { useBeat } from "../play/moments.ts";
import { hueOf } from "./Runners.tsx";

const SHOWN_TICKS = toTicks(3);
/** With more at once, none would be seen. */
const MOST = 4;

export function Calls(
  { world, time: clock }: { world: World; time: ReadonlySignal<number> },
): JSX.Element {
  useBeat(clock);
  const time = clock.peek();
  const { hero } = world.play.state as CrewState;
  const calls = world.players.flatMap(({ member, name, colour, moves }) => {
    const [at, code] = lastCall(moves) ?? [-Infinity, 0];
    const isShown = name && time - at < SHOWN_TICKS && !world.play.outcome;
    return isShown
      ? { member, name, at, cell: code - CALL, paint: `hsl(${hueOf(colour)} 90% 75%)` }
      : [];
  }).sort((a, b) => b.at - a.at).slice(0, MOST);
  return (
    <>
      {calls.flatMap(({ member, name, at, cell, paint }) => [
        <Mover
          key={member + at}
          time={time}
          moves={(time) => ({
            at: middleOf(cell),
            scale: 1 + Math.max(1 - (time - at) / 15, 0) / 5,
          })}
        >
          <g fill="none" data-call={name}>
            <circle r="4" stroke="#0a0c18" stroke-width="1.1" />
            <circle r="4" stroke={paint} stroke-width=".6" />
            <text class="cheer" text-anchor="middle" y="-5.2" font-size="3" fill={paint}>
              Here!
            </text>
          </g>
        </Mover>,
        <Pointer key={member} {...{ hero, time, cell }} colour={paint} />,
      ])}
    </>
  );
}
