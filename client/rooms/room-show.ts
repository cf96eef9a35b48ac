// What the projector shows. It follows from the room and the time alone, so a reload changes nothing.

import { GRACE_MS, heatsAt, lastClosed, timeOf } from "../../protocol/heats.ts";
import type { HeatView, RoomView } from "../../protocol/rooms.ts";

export const REPLAY_MS = 24_000;
const STANDINGS_MS = 12_000;
/** With several heats open, each has the screen for this long. */
const TURN_MS = 15_000;

export type Show =
  | { is: "lobby"; heat?: never }
  | { is: "heat" | "standings" | "podium"; heat: HeatView }
  | { is: "replay"; heat: HeatView; startsAt: number };

export function showAt({ heats }: RoomView, now: number): Show {
  const open = heatsAt(heats, now, "open", "closing");
  const heat = lastClosed(heats, now);
  if (heat) {
    const startsAt = timeOf(heat.closesAt) + GRACE_MS;
    const replayEndsAt = startsAt + (heat.finishers > 0 ? REPLAY_MS : 0);
    // A host who opens a heat meanwhile wants to get on.
    const isCutShort = open.some(({ opensAt }) => timeOf(opensAt) > startsAt);
    if (!isCutShort && now < replayEndsAt) return { is: "replay", heat, startsAt };
    if (!isCutShort && now < replayEndsAt + STANDINGS_MS) return { is: "standings", heat };
  }
  if (open.length > 0) return { is: "heat", heat: open[Math.floor(now / TURN_MS) % open.length] };
  if (!heat) return { is: "lobby" };
  const isOver = heatsAt(heats, now, "coming").length === 0;
  return {
    is: isOver && heats.some(({ finishers }) => finishers > 0) ? "podium" : "standings",
    heat,
  };
}

/** The next heat to open, if its time is set. */
export function nextHeat({ heats }: RoomView, now: number): HeatView | undefined {
  return heatsAt(heats, now, "coming").filter(({ opensAt }) => opensAt)
    .sort((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt))[0];
}
