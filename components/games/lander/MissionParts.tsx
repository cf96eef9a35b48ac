// The parts of a mission that move, appear or disappear. Its roof is drawn with the land.

import type { ComponentChildren, JSX } from "preact";
import {
  BOARDING_TICKS,
  has,
  isBlowing,
  isOver,
  VENT,
} from "../../../game/lander/mission-rules.ts";
import type { Mission } from "../../../game/lander/mission.ts";
import type { LanderState } from "../../../game/lander/rules.ts";
import { offset } from "../../../game/lander/terrain.ts";
import { beatOf } from "../Layer.tsx";
import type { Place } from "./camera.ts";
import { SAFE } from "./Guides.tsx";
import { type Shot, Sighted } from "./Sighted.tsx";

/** A vent puffs for this long before it blows. */
const VENT_WARNING_TICKS = 45;
const PLUME_PUFFS = 9;

export function MissionParts(
  { state, mission, ...shot }: Shot & { state: LanderState; mission: Mission },
): JSX.Element {
  const [{ ship }, { time }] = [state, shot];
  const place = (
    key: string,
    where: (time: number) => Place,
    shows: unknown[],
    part: ComponentChildren,
  ) => <Sighted key={key} {...shot} where={where} shows={shows}>{part}</Sighted>;
  return (
    <>
      {mission.vents.map(({ x, y, push }, i) => {
        const strength = ventStrength(i, state.tick);
        const plume = <Plume strength={strength} push={push} time={time} />;
        return place(`vent ${i}`, () => [x, y], [mission, strength > 0 && beatOf(time)], plume);
      })}
      {mission.canisters.map(({ x, y }, i) =>
        !has(mission.taken, i) &&
        place(`canister ${i}`, (time) => [x, y + Math.sin(time / 30) / 2], [mission], <Canister />)
      )}
      {mission.ledges.map((ledge, i) => {
        if (has(mission.aboard, i)) return null;
        const walked = isOver(ship.x, ledge) ? Math.min(mission.restTicks / BOARDING_TICKS, 1) : 0;
        const edge = ledge.x + ledge.width / 2 + 1;
        return [
          place(`ledge ${i}`, () => [ledge.x, ledge.y], [mission], <Ledge width={ledge.width} />),
          place(
            `crew ${i}`,
            () => [edge + walked * offset(edge, ship.x), ledge.y],
            [],
            <Astronaut />,
          ),
        ];
      })}
    </>
  );
}

function ventStrength(index: number, tick: number): number {
  if (isBlowing(index, tick)) return 1;
  return isBlowing(index, tick + VENT_WARNING_TICKS) ? 0.15 : 0;
}

function Plume(
  { strength, push, time }: Record<"strength" | "push" | "time", number>,
): JSX.Element {
  const { halfWidth, height } = VENT;
  return (
    <>
      <path
        d={`M${-halfWidth} 0v${-height}h${2 * halfWidth}V0`}
        fill="#fff"
        fill-opacity={strength === 1 ? 0.1 : 0.025}
      />
      {strength > 0 && Array.from({ length: PLUME_PUFFS }, (_, i) => {
        const age = (time / 70 + i / PLUME_PUFFS) % 1;
        return (
          <circle
            key={i}
            cx={age * (push * 3 + i % 3 - 1)}
            cy={-2 - age * height * strength}
            r={1.2 + age * 5.5 * strength}
            fill="#f4f0e6"
            fill-opacity={0.5 * (1 - age)}
          />
        );
      })}
      <path d="M-4.5 1.5l3-3.5h3l3 3.5z" fill="#2a1c14" />
      <path d="M-1.5-2h3" stroke="#ff9a4a" stroke-width=".6" />
    </>
  );
}

function Canister(): JSX.Element {
  return (
    <>
      <circle r="7" fill="url(#warm)" fill-opacity=".7" />
      <circle r="4.5" fill="none" stroke="#ffc25e" stroke-width=".3" stroke-dasharray="1.2" />
      <rect x="-1.6" y="-2" width="3.2" height="4.2" rx=".6" fill="#f0342b" />
      <path d="M-.8-1l1.6 2.2M.8-1l-1.6 2.2M-.2-2.4h1.3" stroke="#fff" stroke-width=".45" />
    </>
  );
}

function Ledge({ width }: { width: number }): JSX.Element {
  return (
    <g stroke={SAFE} fill={SAFE}>
      <path d={`M${-width / 2} 0v-12h${width}V0`} stroke="none" fill-opacity=".12" />
      <path d={`M${-width / 2} .4h${width}`} stroke-width=".9" />
    </g>
  );
}

function Astronaut(): JSX.Element {
  return (
    <g stroke="#ff8a3c" stroke-width=".7" stroke-linecap="round">
      <path d="M-.5-.2L0-1.6l.5 1.4M0-1.6v-1.2m-1.1 1l1.1-.9 1.2-1.1" fill="none" />
      <circle cy="-3.6" r=".7" fill="#1d3f7a" stroke="#fff" stroke-width=".35" />
    </g>
  );
}
