// What becomes of a pupil's work and reviews when their seat passes to another player or seat.

import * as v from "valibot";
import { taskOfItem } from "../../../protocol/work-items.ts";
import { newPlayer, writePlayer } from "../../identity/player.ts";
import { playerKeys } from "../../identity/records.ts";
import { runKeys } from "../../runs/records.ts";
import { type Job, type Pass, pass, startJob } from "../../store/jobs.ts";
import { HashField } from "../../store/records.ts";
import type { Transaction } from "../../store/transaction.ts";
import { addItems } from "../../work/handover.ts";
import { announceProgress, workKeys } from "../../work/records.ts";
import { CodeField, MemberIdField } from "../fields.ts";
import { type Room, roomKeys, roomSubject, withoutBlanks } from "../records.ts";
import { findSeat, readSeats } from "../snapshot.ts";
import { JOINED_COMMENT_LENGTH, OVERALL, type Review } from "./records.ts";

const Handover = v.object({ code: CodeField, from: HashField, member: MemberIdField });

/** Call this when the player `from` loses a seat that `member` is, or is being joined to. */
export function passOnTaskWork(
  tx: Transaction,
  { code, teaching }: Room,
  from: string,
  member: string,
): void {
  if (teaching) startJob(tx, COPY_TASK_WORK, { code, from, member });
}

/** The work is copied and not moved, since a host may have joined two pupils by mistake. */
export const COPY_TASK_WORK: Job<v.InferOutput<typeof Handover>> = {
  name: "copy-task-work",
  subjectOf: ({ code }) => roomSubject(code),
  passes: ({ code, from, member }) => [
    pass(workKeys.item(from), async (tx, batch) => {
      const items = batch.map(({ value }) => value).filter(({ id }) =>
        taskOfItem(id)?.code === code
      );
      const seat = findSeat(await readSeats(tx.unchecked, code), member);
      if (!seat || items.length === 0) return;
      tx.check(seat);
      const { playerId } = seat.value;
      if (!await tx.get(playerKeys.player(playerId))) {
        await writePlayer(tx, playerId, newPlayer(playerId));
      }
      await addItems(tx, playerId, items);
      tx.set(runKeys.moved(), true);
    }),
  ],
  exported: Handover,
};

/** Gives one member's reviews to another. Where both have one, no comment, mark or pass is lost. */
export function movingReviews(code: string, from: string, to: string): Pass {
  return pass(roomKeys.review(code, from), async (tx, batch) => {
    const seat = findSeat(await readSeats(tx.unchecked, code), to);
    if (!seat) return;
    tx.check(seat);
    const own = await tx.unchecked.getMany(
      batch.map(({ value }) => roomKeys.review(code, to, value.task)),
    );
    for (const [i, { key, value }] of batch.entries()) {
      tx.delete(key);
      tx.set(own[i].key, { ...joined(own[i].value, value), member: to });
      announceProgress(tx, code, seat.value.playerId, value.task);
    }
    tx.set(runKeys.moved(), true);
  });
}

function joined(own: Review | null, other: Review): Review {
  const comments = new Set([own?.comment, other.comment].filter(Boolean));
  // The comment that goes with a mark is edited in a box of one line, which drops line breaks.
  const comment = [...comments].join(other.task === OVERALL ? " " : "\n");
  const [mark, ...otherMarks] = new Set(
    [own, other].flatMap((review) => [review?.mark ?? [], review?.otherMarks ?? []].flat()),
  );
  return withoutBlanks({
    ...other,
    ...own,
    comment: comment.slice(0, JOINED_COMMENT_LENGTH).toWellFormed() || undefined,
    mark,
    otherMarks: otherMarks.length > 0 ? otherMarks : undefined,
    check: other.check?.passed && !own?.check?.passed ? other.check : own?.check ?? other.check,
  });
}
