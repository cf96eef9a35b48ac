// One world of a live round on a stage, with the other players in it.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LiveRound } from "../../client/together/live-round.ts";
import type { World } from "../../client/together/worlds.ts";
import { TICKS_PER_SECOND } from "../../game/game.ts";
import { idOf } from "../../game/registry.ts";
import { OVERVIEWS } from "../games/all-overviews.ts";
import type { Size } from "../games/view.ts";
import type { Moving } from "../play/moments.ts";
import { Stage } from "../play/Stage.tsx";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Calls } from "./Calls.tsx";
import { Runners } from "./Runners.tsx";
import { momentOf, racersOf, viewOf } from "./views.ts";

export interface Shown {
  round: LiveRound;
  world: World;
}

export function useMoving({ round, world }: Shown): Moving {
  const time = useMemo(() => computed(() => round.timeIn(world)), [world]);
  return {
    view: viewOf(round, world),
    state: world.play.state,
    time,
    running: round.phase.value !== "over",
  };
}

export function LiveStage(
  { round, world, moving, zoomed }: Shown & { moving: Moving; zoomed: boolean },
): JSX.Element {
  const worlds = round.worlds.value;
  const others = useMemo(() => {
    if (!round.seat.game) return <Calls world={world} time={moving.time} />;
    const { marker, placeBeside } = OVERVIEWS[idOf(world.game)];
    const focus = (size: Size) =>
      placeBeside(momentOf(round, world, size), momentOf(round, world, size));
    return <Runners runners={racersOf(round, world)} {...{ marker, focus }} isLive />;
  }, [worlds, world]);
  return <Stage {...moving} zoomed={zoomed} ghosts={[]}>{others}</Stage>;
}

/** The seconds until a world starts, over its stage. */
export function Countdown(
  { tick, from, onSecond }: { tick: ReadonlySignal<number>; from: number; onSecond?(): void },
): JSX.Element {
  const seconds =
    useMemo(() => computed(() => Math.max(Math.ceil((from - tick.value) / TICKS_PER_SECOND), -1)), [
      tick,
      from,
    ]).value;
  useEffect(() => void (seconds >= 0 && onSecond?.()), [seconds]);
  return (
    <div class="countdown" role="timer" {...UNTRANSLATED}>
      {seconds >= 0 && <b key={seconds} data-countdown>{seconds || "Go!"}</b>}
    </div>
  );
}
