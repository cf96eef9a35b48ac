// Takes a heat off the programme: one that has yet to open, or that has closed with no finish.

import { isLiveHeat } from "../../../protocol/heat-kinds.ts";
import { stageOf } from "../../../protocol/heats.ts";
import { Problem } from "../../../protocol/problem.ts";
import type { Caller } from "../../identity/actor.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { asHost, updateRoom } from "../hosting.ts";
import { type Heat, markChanged, roomKeys } from "../records.ts";
import { readSeats } from "../snapshot.ts";
import { cupAgain } from "./cups.ts";
import { heatNumbered, opening, rescheduled } from "./heats.ts";

export async function cancelHeat(
  store: Store,
  caller: Caller,
  code: string,
  number: string,
): Promise<void> {
  await updateRoom(store, asHost(caller, code), code, async (room, tx) => {
    const cancelled = heatNumbered(room, number);
    const stage = stageOf(cancelled, tx.now);
    if (stage !== "coming" && (stage !== "closed" || await wasPlayed(tx, code, cancelled))) {
      throw new Problem(
        "wrong-stage",
        "That heat has opened, so its results stay. End it instead.",
      );
    }
    tx.delete(roomKeys.final(code, cancelled.heat));
    markChanged(tx, code, { final: cancelled.heat });

    const next = room.heats[room.heats.indexOf(cancelled) + 1];
    const heats = room.heats.filter((heat) => heat !== cancelled)
      .map((heat) => heat === next ? succeeding(heat, cancelled, tx.now) : heat);
    const cups = room.cups?.filter(({ cup }) => heats.some((heat) => heat.cup === cup))
      .map((cup) =>
        cup.cup === cancelled.cup ? { ...cup, planned: cupAgain(room, cup).heats } : cup
      );
    return { heats: rescheduled(heats, tx.now), cups };
  });
}

/**
 * Reschedules the cup heat that followed a cancelled one. It takes the cancelled heat's slot if
 * that was still to come, and otherwise keeps its own time.
 */
function succeeding({ follows, ...next }: Heat, cancelled: Heat, now: number): Heat {
  if (!follows) return next;
  const [isFree, wasToCome] = [next, cancelled].map((heat) => stageOf(heat, now) === "coming");
  if (!isFree || !wasToCome) return next;
  return cancelled.follows ? { ...next, follows } : opening(next, cancelled.opensAt!);
}

/** A run that came in time may still be on its way, so the commit depends on the room's version. */
async function wasPlayed(tx: Transaction, code: string, planned: Heat): Promise<boolean> {
  const { heat, id } = planned;
  const isUnstored = isLiveHeat(planned) && planned.round !== "stored";
  if (isUnstored && await tx.get(roomKeys.movesCount(code, id))) return true;
  const [final] = await tx.getMany([roomKeys.final(code, heat), roomKeys.version(code)]);
  if (final?.rows.some(({ grade }) => grade !== undefined)) return true;
  return (await readSeats(tx.unchecked, code)).some(({ value }) => value.results[heat]);
}
