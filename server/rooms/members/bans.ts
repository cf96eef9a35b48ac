// Copies a player's ban onto their seats, so that working out a heat's places reads no player.

import { playerSubject } from "../../identity/player.ts";
import { playerKeys } from "../../identity/records.ts";
import { type Job, pass, startJob } from "../../store/jobs.ts";
import { lastPartOf } from "../../store/keys.ts";
import { roomKeys } from "../records.ts";
import { SETTLE } from "../results/finals.ts";
import { seatOf } from "../rooms.ts";
import { readSeats } from "../snapshot.ts";
import { changeSeat } from "./seats.ts";

/** Heats that are over are settled first, so neither a ban nor its end changes them. */
export const MIRROR_BAN: Job<{ playerId: string }> = {
  name: "mirror-ban",
  subjectOf: ({ playerId }) => playerSubject(playerId),
  passes: ({ playerId }) => [
    pass(roomKeys.joined(playerId), (tx, rooms) => {
      for (const code of rooms.map(lastPartOf)) startJob(tx, SETTLE, { code });
    }),
    pass(roomKeys.joined(playerId), async (tx, rooms) => {
      const banned = (await tx.get(playerKeys.player(playerId)))?.banned || undefined;
      for (const code of rooms.map(lastPartOf)) {
        const seat = seatOf({ seats: await readSeats(tx.unchecked, code) }, playerId);
        if (seat && seat.value.banned !== banned) changeSeat(tx, seat, { banned });
      }
    }),
  ],
};
