// What the projector shows. It follows from the room and the time alone, so a reload changes
// nothing.

import { byKind, isBotHeat, isCrewHeat, isLiveHeat } from "../../protocol/heat-kinds.ts";
import { GRACE_MS, heatsAt, lastClosed, runnersOf, timeOf } from "../../protocol/heats.ts";
import type { CupView, HeatView, RoomView } from "../../protocol/rooms.ts";

export const REPLAY_MS = 24_000;
/** A live round stays on the screen for this long, in which its results are stored. */
const LIVE_ENDING_MS = 4000;
const STANDINGS_MS = 12_000;
/** With several heats open, each has the screen for this long. */
const TURN_MS = 15_000;
/**
 * A cup keeps the screen for this long after its last close, of which two minutes are its podium.
 */
const CUP_ENDING_MS = GRACE_MS + REPLAY_MS + STANDINGS_MS + 120_000;

export type Show =
  | { is: "lobby"; heat?: never }
  | { is: "heat" | "standings" | "podium" | "bots" | "season"; heat: HeatView }
  | { is: "replay"; heat: HeatView; startsAt: number };

export function showAt({ heats }: RoomView, now: number): Show {
  const open = heatsToShow(heats, now);
  const live = open.findLast(isLiveHeat);
  if (live) return { is: "heat", heat: live };
  const heat = lastClosed(heats, now);
  if (heat) {
    const startsAt = byKind(heat, {
      people: ({ closesAt }) => timeOf(closesAt) + GRACE_MS,
      live: ({ closesAt }) => timeOf(closesAt) + LIVE_ENDING_MS,
      bots: ({ ranAt, closesAt }) => timeOf(ranAt ?? closesAt),
    });
    const replayEndsAt = startsAt + (runnersOf(heat).length > 0 ? REPLAY_MS : 0);
    // A host who opens a heat meanwhile wants to get on.
    const isCutShort = open.some(({ opensAt }) => timeOf(opensAt) > startsAt);
    // A crew's forest stays in view, with what was saved and who did what.
    const staysUntil = isCrewHeat(heat) ? replayEndsAt : startsAt;
    if (!isCutShort && isLiveHeat(heat) && now < staysUntil) return { is: "heat", heat };
    if (!isCutShort && now < replayEndsAt) return { is: "replay", heat, startsAt };
    // A tournament has the screen until it has been run, and then for a podium of its own.
    if (
      hasPilots(heat) && (open.length === 0 || (!isCutShort && now < replayEndsAt + CUP_ENDING_MS))
    ) {
      return { is: heat.finishers > 0 ? "bots" : "heat", heat };
    }
    if (!isCutShort && now < replayEndsAt + STANDINGS_MS) return { is: "standings", heat };
  }
  if (open.length > 0) return { is: "heat", heat: open[Math.floor(now / TURN_MS) % open.length] };
  if (!heat) return { is: "lobby" };
  const series = heat.cup ? heats.filter(({ cup }) => cup === heat.cup) : heats;
  const isOver = heatsAt(series, now, "coming").length === 0;
  if (!isOver || !series.some(givesPoints)) return { is: "standings", heat };
  // After a cup's podium, the season takes turns with it, if there is more to the season.
  const hasSeason = heats.some((each) => givesPoints(each) && !series.includes(each));
  const podiumMs = now - timeOf(heat.closesAt) - GRACE_MS - REPLAY_MS - STANDINGS_MS;
  return { is: hasSeason && Math.floor(podiumMs / TURN_MS) % 3 === 2 ? "season" : "podium", heat };
}

/** A heat that was open before a cup began, such as a week's, waits until the cup is over. */
function heatsToShow(heats: HeatView[], now: number): HeatView[] {
  const open = heatsAt(heats, now, "open", "closing");
  const cup = heats.findLast((heat) => heat.cup)?.cup;
  const own = heats.filter((heat) => cup && heat.cup === cup);
  const isOn = own.some(({ closesAt }) => now < timeOf(closesAt) + CUP_ENDING_MS);
  return open.filter(({ opensAt }) => !isOn || timeOf(opensAt) >= timeOf(own[0].opensAt));
}

function givesPoints({ finishers, practice }: HeatView): boolean {
  return finishers > 0 && !practice;
}

export function cupOf({ cups }: RoomView, heat?: HeatView): CupView | undefined {
  return cups.find(({ cup }) => cup === heat?.cup);
}

/** The next heat to open, if its time is set. */
export function nextHeat({ heats }: RoomView, now: number): HeatView | undefined {
  return heatsAt(heats, now, "coming").filter(({ opensAt }) => opensAt)
    .sort((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt))[0];
}

export function hasPilots(heat: HeatView): boolean {
  return isBotHeat(heat) && heat.handedIn > 0;
}

/** Whether a closed heat has pilots with rounds that nobody has run yet. */
export function awaitsRun(heat: HeatView): boolean {
  return isBotHeat(heat) && heat.handedIn > 0 && !heat.ranAt;
}
