// Stores the results of heats that are over. No code runs at a heat's close, so this is done by the
// sweep, and before anything that would otherwise change a result: `SETTLE` goes first in such work.

import * as v from "valibot";
import { type Job, type Pass, pass, startJob } from "../../store/jobs.ts";
import { inSlice } from "../../store/slices.ts";
import { AS_SERVER, type Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import { CodeField } from "../fields.ts";
import { rulesOfHeat } from "../heats/kinds.ts";
import {
  type FinalResult,
  type FinalRow,
  type Heat,
  markChanged,
  roomKeys,
  roomSubject,
  SeatPair,
  withoutBlanks,
} from "../records.ts";
import { readRoom, type Snapshot } from "../snapshot.ts";
import { isOver, membersOf, rowsOf } from "./results.ts";

/** This many results of a full room fit one commit. */
const HEATS_AT_ONCE = 40;

function dueHeats(snapshot: Snapshot | undefined, now: number): Heat[] {
  return snapshot?.room.heats
    .filter((heat) => !snapshot.finals.has(heat.heat) && isOver(snapshot, heat, now)) ?? [];
}

export const SETTLE: Job<{ code: string }> = {
  name: "settle",
  subjectOf: ({ code }) => roomSubject(code),
  passes: () => [],
  async finish(tx, { code }) {
    const { snapshot, version } = await readRoom(tx.unchecked, code);
    const due = dueHeats(snapshot, tx.now);
    if (!snapshot || due.length === 0) return;
    // A run that came in time may be stored at this very moment.
    tx.check(version);
    const members = membersOf(snapshot);
    for (const heat of due.slice(0, HEATS_AT_ONCE)) {
      await inSlice(() => {
        const rows = rowsOf(snapshot.room, heat, members);
        const { ranAt } = rulesOfHeat(heat).verdictIn(snapshot);
        writeFinal(tx, { code, heat: heat.heat, rows, ranAt });
      });
    }
    if (due.length > HEATS_AT_ONCE) startJob(tx, SETTLE, { code });
  },
  exported: v.object({ code: CodeField }),
};

export async function settle(store: Store, code: string): Promise<void> {
  if (dueHeats((await readRoom(store, code)).snapshot, store.now()).length === 0) return;
  await store.transact(AS_SERVER, (tx) => startJob(tx, SETTLE, { code }));
}

export function writeFinal(tx: Transaction, final: FinalResult): void {
  tx.set(roomKeys.final(final.code, final.heat), withoutBlanks(final));
  markChanged(tx, final.code, { final: final.heat });
}

/** Adds runs that came in time but were stored after the final result. No grade gets worse. */
export function amendFinal(tx: Transaction, final: FinalResult, late: FinalRow[]): void {
  const rows = [...final.rows];
  for (const row of late) {
    const index = rows.findIndex(({ member, isSpare }) => member === row.member && !isSpare);
    if (index < 0) rows.push(row);
    else if (gradeOf(row) < gradeOf(rows[index])) {
      rows[index] = { ...rows[index], grade: row.grade };
    }
  }
  if (rows.some((row, i) => row !== final.rows[i])) writeFinal(tx, { ...final, rows });
}

const gradeOf = ({ grade = Infinity }: FinalRow) => grade;

/** A pass over the final results that a member is in. */
function rewriting(
  code: string,
  member: string,
  rewrite: (rows: FinalRow[]) => FinalRow[],
): Pass {
  return pass(roomKeys.final(code), (tx, finals) => {
    for (const stored of finals) {
      const final = stored.value;
      if (!final.rows.some((row) => row.member === member)) continue;
      tx.check(stored);
      writeFinal(tx, { ...final, rows: rewrite(final.rows) });
    }
  });
}

/** A pass that deletes a member's places, so that everyone behind them moves up. */
export function strikingOut(code: string, member: string): Pass {
  return rewriting(code, member, (rows) => rows.filter((row) => row.member !== member));
}

/**
 * A pass that gives one seat's places to another. Where both have a place, the better one counts
 * and the other stays taken, so nobody else moves.
 */
export function movingPlaces(code: string, from: string, to: string): Pass {
  return rewriting(code, from, (rows) => {
    const own = rows.filter(({ member }) => member === from || member === to);
    const best = own.reduce((best, row) => gradeOf(row) < gradeOf(best) ? row : best);
    return rows.map((row) => {
      if (!own.includes(row)) return row;
      return withoutBlanks({ ...row, member: to, isSpare: row !== best || undefined });
    });
  });
}

/** Moves a member's places, for a restore that finds them in another seat. */
export const MOVE_PLACES: Job<SeatPair> = {
  name: "move-places",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, from, to }) => [movingPlaces(code, from, to)],
  exported: SeatPair,
};
