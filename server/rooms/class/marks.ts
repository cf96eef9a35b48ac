// Each pupil's mark, by the room's scheme.

import type { GameId } from "../../../game/registry.ts";
import { SKILLS } from "../../../game/skill.ts";
import { isBotHeat } from "../../../protocol/heat-kinds.ts";
import { LADDERS } from "../../../protocol/lessons/ladders.ts";
import type { Marks, Scheme } from "../../../protocol/tasks.ts";
import { eachPart, SCHEME_PARTS, stateOf } from "../../../protocol/teaching.ts";
import { courseOfRun } from "../../runs/courses.ts";
import type { Database } from "../../store/database.ts";
import { inSlice, mapInSlices } from "../../store/slices.ts";
import { finalMarksOf, progressOf } from "../bots/bot-results.ts";
import { type BotHeat, type Member, roomKeys, type StoredPilot } from "../records.ts";
import { graderFor, membersOf } from "../results/results.ts";
import type { Snapshot } from "../snapshot.ts";
import { planOf } from "../views/view.ts";
import { progressOn, type Pupil, readClass } from "./progress.ts";
import { OVERALL, type Task } from "./records.ts";
import { headingOf, tasksFor } from "./tasks.ts";

type Row = Marks["members"][number];
/** Gives the same text for two pilots that are the same but for names and spacing. */
type Likeness = (pilot: StoredPilot) => string;

const SHIPPED = Object.keys(SKILLS) as (keyof typeof SKILLS)[];

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const rounded = (points: number) => Math.round(points * 10) / 10;

export async function marksFor(
  store: Database,
  snapshot: Snapshot,
  likenessOf: Likeness,
): Promise<Marks> {
  const { room } = snapshot;
  const scheme = room.teaching?.scheme ?? eachPart((part) => SCHEME_PARTS[part].usual);
  const tasks = tasksFor(snapshot, false);
  const heats = room.heats.filter(isBotHeat).filter((heat) =>
    progressOf(snapshot, heat).handedIn > 0
  );
  const counts = (heat: BotHeat) => !heat.practice && !!progressOf(snapshot, heat).ranAt;
  const counted = new Set(heats.filter(counts));
  const [pupils, ...alike] = await Promise.all([
    readClass(store, snapshot),
    ...heats.map((heat) => alikeIn(store, snapshot, heat, likenessOf)),
  ]);
  const members = await mapInSlices(pupils, (pupil): Row => {
    const { member, member: { id, name, registerId } } = pupil;
    const ofTasks = tasks.map((task) => taskMarks(scheme, task, pupil));
    const ofHeats = heats.map((heat, i) => {
      const marks = heatMarks(scheme, heat, member);
      return {
        ...marks,
        points: counted.has(heat) ? marks.points : 0,
        sameAs: alike[i].get(id) ?? [],
      };
    });
    const points = rounded(sum([...ofTasks, ...ofHeats].map(({ points }) => points)));
    const { comment, mark: override, otherMarks } = pupil.reviews.get(OVERALL) ?? {};
    return {
      member: id,
      name,
      registerId,
      tasks: ofTasks,
      heats: ofHeats,
      comment,
      points,
      override,
      otherMarks,
      mark: override ?? points,
    };
  });
  const forHeat = scheme.finishing + sum(SHIPPED.map((skill) => scheme[skill]));
  return {
    scheme,
    outOf: rounded(tasks.length * scheme.task + counted.size * forHeat),
    tasks: tasks.map(headingOf),
    heats: heats.map((heat) => ({
      heat: heat.heat,
      label: planOf(heat).label,
      rounds: heat.rounds,
      measure: courseOfRun(heat).rankings[0].label.toLowerCase(),
      counts: counted.has(heat),
    })),
    members,
  };
}

function taskMarks(scheme: Scheme, task: Task, { progress, reviews }: Pupil): Row["tasks"][number] {
  const [own, review] = [progress.get(task.id), reviews.get(task.id)];
  const shown = progressOn(task, own, review);
  // Hints that are read after a pass cost nothing.
  const hints = shown.passed ? own?.hintsAtPass ?? shown.hints : shown.hints;
  const share = task.lesson
    ? Math.min(hints / LADDERS[task.game as GameId][task.lesson - 1].hints.length, 1)
    : 0;
  const state = stateOf(shown);
  const points = state === "passed" ? rounded(Math.max(scheme.task - share * scheme.hints, 0)) : 0;
  return { state, hints, points, comment: review?.comment };
}

function heatMarks(
  scheme: Scheme,
  heat: BotHeat,
  { results }: Member,
): Omit<Row["heats"][number], "sameAs"> {
  const bot = results[heat.heat]?.bot;
  const marks = finalMarksOf(bot, heat, graderFor(heat));
  if (!marks) return { isHandedIn: !!bot, points: 0 };
  const { finished, errors, median, matched: matchedAt } = marks;
  const matched = SHIPPED.map((_, i) => matchedAt(i));
  const earned = finished * scheme.finishing +
    sum(SHIPPED.map((skill, i) => matched[i] * scheme[skill]));
  return {
    isHandedIn: true,
    figures: {
      finished,
      errors,
      median: median?.score[courseOfRun(heat).rankings[0].field],
      matched,
    },
    points: rounded(earned / heat.rounds),
  };
}

/** For each member who has handed in, the names of those whose code is the same. */
async function alikeIn(
  store: Database,
  snapshot: Snapshot,
  { heat }: BotHeat,
  likenessOf: Likeness,
): Promise<Map<string, string[]>> {
  const members = membersOf(snapshot).filter(({ results }) => results[heat]?.bot);
  const likenesses: (string | null)[] = [];
  for await (
    const pilot of store.each(members.map(({ id }) => roomKeys.pilot(snapshot.room.code, id, heat)))
  ) {
    likenesses.push(pilot && await inSlice(() => likenessOf(pilot)));
  }
  const groups = Map.groupBy(members, ({ id }, i) => likenesses[i] ?? id);
  return new Map(
    [...groups.values()].flatMap((group) =>
      group.map(({ id }) =>
        [id, group.filter((other) => other.id !== id).map(({ name }) => name).sort()] as const
      )
    ),
  );
}
