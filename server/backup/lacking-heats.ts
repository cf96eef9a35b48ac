// What a backup adds to the programme of a room that still exists.

import { ROOM_LIMITS } from "../../protocol/heats.ts";
import type { Heat, Room } from "../rooms/records.ts";

/** A heat from before format 3 has no id, and is known by the number that it had then. */
const idOf = ({ id, heat }: Heat) => id ?? heat.toString(16).padStart(8, "0");

export function sameHeatIn({ heats }: Room, wanted: Heat): Heat | undefined {
  const alike = heats.filter((heat) => idOf(heat) === idOf(wanted));
  return alike.find(({ heat }) => heat === wanted.heat) ?? alike[0];
}

/**
 * Adds a backup's heats to a room. A heat that the room once had was cancelled, and stays so. The
 * others are added while they fit, with new numbers where the room has used theirs for its own.
 */
export function withLackingHeats(room: Room, backedUp: Room): Room {
  const parting = backedUp.heats
    .find((heat) => room.heats.some((own) => own.heat === heat.heat && idOf(own) !== idOf(heat)));
  const lacking = backedUp.heats.filter((heat) =>
    !sameHeatIn(room, heat) &&
    (heat.heat > room.heatsMade || heat.heat >= (parting?.heat ?? Infinity))
  ).slice(0, Math.max(ROOM_LIMITS.heats - room.heats.length, 0));

  const heats = [...room.heats];
  const cups = [...room.cups ?? []];
  let { heatsMade } = room;
  const cupNumbers = new Map<number | undefined, number>();
  for (const heat of backedUp.heats) {
    const cup = heat.cup && sameHeatIn(room, heat)?.cup;
    if (cup) cupNumbers.set(heat.cup, cup);
  }
  for (const heat of lacking) {
    heatsMade = Math.max(heatsMade + 1, heat.heat);
    if (heat.cup && !cupNumbers.get(heat.cup)) {
      cupNumbers.set(heat.cup, heatsMade);
      cups.push({ ...backedUp.cups?.find(({ cup }) => cup === heat.cup), cup: heatsMade });
    }
    const renumbered = heatsMade !== heat.heat && { heat: heatsMade, id: idOf(heat) };
    heats.push({ ...heat, ...renumbered, ...heat.cup && { cup: cupNumbers.get(heat.cup) } });
  }
  return {
    ...room,
    heats,
    heatsMade,
    ...cups.length > 0 && { cups },
    ...laterTeams(room, backedUp),
  };
}

/** Teams' numbers are never reused either, and the backup's members may be in teams made later. */
function laterTeams({ teams = [], teamsMade = 0 }: Room, backedUp: Room): Partial<Room> {
  const later = backedUp.teams?.filter(({ id }) => id > teamsMade) ?? [];
  if (later.length === 0) return {};
  return { teamsMade: backedUp.teamsMade, ...teams.length === 0 && { teams: later } };
}
