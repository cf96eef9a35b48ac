import type { RequestQueue } from "../../../client/net/requests.ts";
import type { Sandbox } from "../../../client/pilot/sandbox.ts";
import type { ClassWatch } from "../../../client/rooms/class/class-watch.ts";
import type { TaskView } from "../../../protocol/tasks.ts";

/** What every part of the class's page works with. */
export interface ClassParts {
  watch: ClassWatch;
  requests: RequestQueue;
  sandbox: Sandbox;
}

/** A task's name in a narrow column. A lesson's game is named only if there are several. */
export function shortTitle({ lesson, title, game }: TaskView, all: TaskView[]): string {
  if (!lesson) return title;
  return all.some((other) => other.lesson && other.game !== game)
    ? `${game} ${lesson}`
    : `Lesson ${lesson}`;
}
