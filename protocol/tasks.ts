// What the API of a room that teaches takes and returns.

import * as v from "valibot";
import { MEDALS } from "../game/modes.ts";
import {
  AnyModeField,
  described,
  GameIdField,
  LanguageField,
  oneOf,
  SeedField,
  TimeField,
  WholeField,
  wholeNumber,
} from "./fields.ts";
import { LevelField } from "./levels.ts";
import { PILOT_LIMITS } from "./pilots.ts";
import {
  eachPart,
  TASK_LIMITS,
  TASK_SIGNS,
  TASK_STAGES,
  type TaskStage,
  type TaskState,
} from "./teaching.ts";

function text(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength, `at most ${maxLength} characters`));
}

const RoundsField = wholeNumber(1, PILOT_LIMITS.rounds);
const PointsField = v.pipe(
  v.number(),
  v.minValue(0, "a number from 0 to 1000"),
  v.maxValue(1000, "a number from 0 to 1000"),
);
const CommentField = text(TASK_LIMITS.commentLength);
export const MarkField = v.pipe(
  v.number(),
  v.minValue(-10_000, "a number from -10000 to 10000"),
  v.maxValue(10_000, "a number from -10000 to 10000"),
);

export const Goal = v.union([
  v.object({ medal: oneOf(MEDALS) }),
  v.object({ landings: RoundsField, rounds: RoundsField }),
], '{ "medal" }, or { "landings", "rounds" }');
export type Goal = v.InferOutput<typeof Goal>;

/** What a task has beside its game, if it is no lesson. */
export const OwnFields = v.object({
  title: v.string(),
  instructions: text(TASK_LIMITS.instructionsLength),
  starter: described(
    text(TASK_LIMITS.starterLength),
    "Without it, pupils go on from their last task.",
  ),
  mode: described(AnyModeField, "A built-in or shared level, or Classic."),
  goal: Goal,
});

export const TaskChange = v.partial(v.object({
  ...OwnFields.entries,
  language: described(v.nullable(LanguageField), "Without one, each pupil chooses."),
  stage: oneOf(Object.keys(TASK_STAGES) as TaskStage[]),
}));
export type TaskChange = v.InferOutput<typeof TaskChange>;

export const NewTask = v.object({
  game: GameIdField,
  lesson: v.optional(
    described(wholeNumber(1, 99), "From 1. Without it, `title`, `mode` and `goal` are needed."),
  ),
  ...TaskChange.entries,
});
export type NewTask = v.InferOutput<typeof NewTask>;

export const TaskHeading = v.object({
  task: v.string(),
  game: GameIdField,
  title: v.string(),
  language: v.optional(LanguageField),
  stage: TaskChange.entries.stage.wrapped,
});
export type TaskHeading = v.InferOutput<typeof TaskHeading>;

export const TaskView = v.object({
  ...v.partial(OwnFields).entries,
  ...TaskHeading.entries,
  url: described(v.string(), "Opens it in the lab."),
  lesson: v.optional(WholeField),
  /** For a task of the host's own: the seed of each ground, and the level if it is a shared one. */
  seeds: v.optional(v.array(SeedField)),
  level: v.optional(LevelField),
  /** Set if its level has been taken down, so that nobody can run it. */
  isTakenDown: v.optional(v.boolean()),
});
export type TaskView = v.InferOutput<typeof TaskView>;

export const SinceQuery = v.object({
  since: v.optional(described(text(200), "The `stamp` of the last answer.")),
});

export const OwnTasks = v.object({
  stamp: v.string(),
  /** Absent if nothing has changed since the stamp that was given. */
  rooms: v.optional(v.array(v.object({
    code: v.string(),
    title: v.string(),
    isHost: v.boolean(),
    hasTournament: described(v.boolean(), "Whether a bot heat that gives points is open."),
    tasks: v.array(v.object({
      ...TaskView.entries,
      comment: v.optional(v.string()),
      /** The time of the last request for help that the host has answered. */
      helped: v.optional(v.number()),
      /** The name of their last pass that failed when it was run again. */
      refuted: v.optional(v.string()),
    })),
    /** The comment that goes with their mark. */
    comment: v.optional(v.string()),
  }))),
});
export type OwnTasks = v.InferOutput<typeof OwnTasks>;

const TaskProgress = v.object({
  task: v.string(),
  passed: described(
    v.boolean(),
    "The word of the pupil's browser, unless a check has gone against it.",
  ),
  tries: WholeField,
  hints: WholeField,
  error: v.optional(v.string()),
  shortfall: v.optional(v.string()),
  /** When they last did something. Absent if they have not begun. */
  at: v.optional(v.number()),
  /** How many runs in a row have not passed. */
  fails: v.optional(WholeField),
  /** When they asked for help, until the host has answered. */
  help: v.optional(v.number()),
  /** The name of a solution that the host's browser has yet to run. Until then it does not count. */
  unchecked: v.optional(v.string()),
});
export type TaskProgress = v.InferOutput<typeof TaskProgress>;

export const Spotlight = v.object({
  member: text(12),
  task: text(8),
  version: described(text(20), "The `id` of one of their versions."),
  isNamed: v.boolean(),
});
export type Spotlight = v.InferOutput<typeof Spotlight>;

export const ClassProgress = v.object({
  stamp: v.string(),
  /** Absent if `members` has only what has changed since the stamp that was given. */
  tasks: v.optional(v.array(TaskView)),
  members: v.array(
    v.object({ member: v.string(), name: v.string(), tasks: v.array(TaskProgress) }),
  ),
  spotlight: v.optional(Spotlight),
});
export type ClassProgress = v.InferOutput<typeof ClassProgress>;

const CodeVersion = v.object({
  id: v.string(),
  source: v.string(),
  language: LanguageField,
  at: TimeField,
  cause: v.string(),
});
export type CodeVersion = v.InferOutput<typeof CodeVersion>;

export const PupilWork = v.object({
  task: TaskView,
  /** The oldest first. The last is the code as it is now. */
  versions: v.array(CodeVersion),
  solution: v.optional(v.pick(CodeVersion, ["source", "language"])),
  comment: v.optional(v.string()),
});
export type PupilWork = v.InferOutput<typeof PupilWork>;

export const ReviewChange = v.partial(v.object({
  comment: CommentField,
  helped: described(wholeNumber(0, Number.MAX_SAFE_INTEGER), "The `help` that has been answered."),
  check: v.object({
    of: described(text(PILOT_LIMITS.errorLength), "The `unchecked` that was run."),
    goal: described(text(200), "The task's `mode` and `goal` when it was run, as a JSON list."),
    passed: v.boolean(),
  }),
}));
export type ReviewChange = v.InferOutput<typeof ReviewChange>;

export const MarkChange = v.partial(v.object({
  comment: CommentField,
  mark: described(v.nullable(MarkField), "Stands in place of the scheme's. Null takes it away."),
}));
export type MarkChange = v.InferOutput<typeof MarkChange>;

export const Scheme = v.object(eachPart(() => PointsField));
export type Scheme = v.InferOutput<typeof Scheme>;

export const ClassChange = v.partial(v.object({
  scheme: Scheme,
  spotlight: described(
    v.nullable(Spotlight),
    "The code to show on the projector, or null for none.",
  ),
}));
export type ClassChange = v.InferOutput<typeof ClassChange>;

export const NewUnit = v.object({ language: LanguageField });

const TournamentMarks = v.object({
  finished: WholeField,
  errors: WholeField,
  /** The main score of the median round. */
  median: v.optional(v.number()),
  /** For each shipped bot from the weakest up, the rounds that were as good. */
  matched: v.array(WholeField),
});

export const Marks = v.object({
  scheme: Scheme,
  outOf: v.number(),
  tasks: v.array(TaskHeading),
  heats: v.array(v.object({
    heat: WholeField,
    label: v.string(),
    rounds: WholeField,
    /** What `median` measures, such as "flight seconds". */
    measure: v.string(),
    counts: v.boolean(),
  })),
  members: v.array(v.object({
    member: v.string(),
    name: v.string(),
    registerId: v.optional(v.string()),
    tasks: v.array(v.object({
      state: v.picklist(Object.keys(TASK_SIGNS) as TaskState[]),
      hints: WholeField,
      points: v.number(),
      comment: v.optional(v.string()),
    })),
    heats: v.array(v.object({
      isHandedIn: v.boolean(),
      /** Absent until all their rounds have been run. */
      figures: v.optional(TournamentMarks),
      points: v.number(),
      /** Those whose hand-in is the same but for names and spacing. */
      sameAs: v.array(v.string()),
    })),
    comment: v.optional(v.string()),
    points: described(v.number(), "By the scheme."),
    override: v.optional(v.number()),
    otherMarks: v.optional(described(
      v.array(v.number()),
      "The overrides of seats that were joined to this one, until `mark` is sent again.",
    )),
    mark: v.number(),
  })),
});
export type Marks = v.InferOutput<typeof Marks>;
