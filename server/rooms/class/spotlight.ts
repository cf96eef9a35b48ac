// The pupil's code that a host has put on the projector.

import type { RoomView } from "../../../protocol/rooms.ts";
import { findSeat, type Snapshot } from "../snapshot.ts";

/** Code that the host forgets to take off is not still there for the next class to see. */
const SHOWN_MS = 30 * 60_000;

/** It is for hosts alone, and has the name only if that is to be shown. */
export function spotlightAt({ room, seats, tasks }: Snapshot, now: number): RoomView["spotlight"] {
  if (!room.teaching?.spotlight) return undefined;
  const { at, ...spotlight } = room.teaching.spotlight;
  const member = findSeat(seats, spotlight.member)?.value;
  if (!member || now > at + SHOWN_MS || !tasks.some(({ id }) => id === spotlight.task)) {
    return undefined;
  }
  // A heat that has opened or closed since takes the projector over.
  const times = room.heats.flatMap(({ opensAt = 0, closesAt = 0 }) => [opensAt, closesAt]);
  if (times.some((time) => time > at && time <= now)) return undefined;
  return { ...spotlight, name: spotlight.isNamed ? member.name : undefined };
}
