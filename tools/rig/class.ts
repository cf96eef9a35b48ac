// Does through the API what a pupil's lab and a host's page do for a set task.

import { type SetTask, SetTasks } from "../../client/lab/set-tasks.ts";
import { Workbook } from "../../client/lab/workbook.ts";
import type { Platform } from "../../client/platform.ts";
import { Work } from "../../client/work/work.ts";
import type { ClassProgress, NewTask, TaskView } from "../../protocol/tasks.ts";
import { goalStampOf } from "../../protocol/teaching.ts";
import { refOf } from "../../protocol/work-items.ts";
import type { TestRoom } from "./room.ts";
import type { Visitor } from "./visitor.ts";

export async function fetchAs(
  visitor: Visitor,
  path: string,
  init?: RequestInit,
): Promise<Response> {
  const { status, text, headers } = await visitor.request(path, init);
  return new Response(text || null, { status, headers });
}

export async function setTask(
  room: TestRoom,
  asked: Partial<NewTask> = { lesson: 1 },
): Promise<TaskView> {
  const { status, json, text } = await room.host.send(`${room.path}/tasks`, {
    game: "lander",
    ...asked,
  });
  if (status !== 201) throw new Error(text);
  return json as TaskView;
}

export async function progressIn(room: TestRoom, since = ""): Promise<ClassProgress> {
  return (await room.host.request(`${room.path}/progress?since=${since}`)).json as ClassProgress;
}

/** Confirms, or with `passed` false refutes, every pass that has yet to be checked. */
export async function checkPasses(room: TestRoom, passed = true): Promise<void> {
  const { members, tasks: views } = await progressIn(room);
  for (const { member, tasks } of members) {
    for (const [i, { task, unchecked: of }] of tasks.entries()) {
      const check = { of, goal: goalStampOf(views![i]), passed };
      const path = `${room.path}/members/${member}/tasks/${task}`;
      if (of) await room.host.send(path, { check }, {}, "PATCH");
    }
  }
}

interface Tried {
  source?: string;
  passes?: boolean;
  error?: string;
  hints?: number;
}

/** A pupil's lab on a browser of its own, which stores nothing. */
export class PupilsLab {
  private constructor(
    private platform: Platform,
    readonly work: Work,
    readonly setTasks: SetTasks,
  ) {}

  static async open(pupil: Visitor, now: () => number = Date.now): Promise<PupilsLab> {
    const platform: Platform = {
      now,
      frameNow: now,
      random: Math.random,
      go() {},
      storage: () => {
        throw new Error("It keeps nothing.");
      },
      fetch: (path, init) => fetchAs(pupil, path, init),
    };
    const work = new Work(platform, String((await pupil.request("/api/me")).json.playerId));
    work.recheck();
    await work.tend();
    return new PupilsLab(platform, work, new SetTasks(platform, work));
  }

  /** Presses Run, and waits until the server has been told. */
  async run({ code }: TestRoom, { task, game }: TaskView, tried: Tried = {}): Promise<void> {
    const { source = "export default () => 1;", passes, error, hints } = tried;
    const [set, language] = [{ game, ref: refOf(code, task) } as SetTask, "javascript" as const];
    const book = new Workbook(this.work, this.platform.now, {
      game,
      language,
      task: set.ref,
      starter: "",
    });
    book.type(source);
    book.saveVersion("Run", true);
    if (hints) this.setTasks.note(set, { hints });
    this.setTasks.noteAttempt(set, passes ? { solution: { source, language } } : { error });
    await this.work.flush();
  }
}
