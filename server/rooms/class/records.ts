// What the database holds of a room that teaches.

import * as v from "valibot";
import { GameIdField, LanguageField } from "../../../protocol/fields.ts";
import { MarkField, OwnFields, Scheme, Spotlight, TaskHeading } from "../../../protocol/tasks.ts";
import { TASK_LIMITS } from "../../../protocol/teaching.ts";
import { textField } from "../../identity/names.ts";
import { FACT, keyKind } from "../../store/keys.ts";
import { CountField, FlagField, hexField, MomentField } from "../../store/records.ts";
import { CodeField, MemberIdField } from "../fields.ts";

/** What the record of a room that teaches has beside the rest. */
export const Teaching = v.object({
  /** Rises with every change to the room's tasks, which tells caches of it. No backup has it. */
  revision: v.optional(CountField),
  hasUnit: FlagField,
  scheme: v.optional(Scheme),
  spotlight: v.optional(v.object({ ...Spotlight.entries, at: MomentField })),
});

/** A lesson, or else a task of the host's own. What pupils do for it is a part of their work. */
export const Task = v.object({
  ...v.partial(OwnFields).entries,
  code: CodeField,
  id: hexField(8),
  order: CountField,
  game: GameIdField,
  lesson: v.optional(CountField),
  title: textField("title", TASK_LIMITS.titleLength),
  language: v.optional(LanguageField),
  stage: TaskHeading.entries.stage,
});
export type Task = v.InferOutput<typeof Task>;

/** Stands in a task's place in the review that is of all a member's work. */
export const OVERALL = "overall";

/** Joining seats adds their comments together. Thirty of the longest still fit in one of KV's values. */
export const JOINED_COMMENT_LENGTH = 31 * TASK_LIMITS.commentLength;

/** What a host has said of one member's work on one task. */
export const Review = v.object({
  code: CodeField,
  member: MemberIdField,
  task: v.union([hexField(8), v.literal(OVERALL)]),
  comment: v.optional(v.pipe(v.string(), v.maxLength(JOINED_COMMENT_LENGTH))),
  /** The time of the last request for help that has been answered. */
  helped: v.optional(v.number()),
  /** The last solution that was run again, the goal that the task had then, and whether any has passed it. */
  check: v.optional(v.object({ of: v.string(), goal: v.string(), passed: v.boolean() })),
  mark: v.optional(MarkField),
  /** The differing marks of seats that were joined to this one, until the host sets the mark again. */
  otherMarks: v.optional(v.array(MarkField)),
});
export type Review = v.InferOutput<typeof Review>;

/** These are a part of `roomKeys`. */
export const classKeys = {
  task: keyKind<Task, [code: string, id: string]>(
    "room-task",
    ({ instructions = "", starter = "" }) => 500 + instructions.length + starter.length,
    FACT,
  ),
  review: keyKind<Review, [code: string, member: string, task: string]>(
    "room-review",
    ({ comment = "" }) => 300 + comment.length,
    FACT,
  ),
};
