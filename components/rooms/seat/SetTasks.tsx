import type { JSX } from "preact";
import { taskPath } from "../../../protocol/paths.ts";
import type { TaskHeading } from "../../../protocol/tasks.ts";
import { PRIVACY_NOTICE } from "../../../protocol/teaching.ts";

export function SetTasks({ code, tasks }: { code: string; tasks: TaskHeading[] }): JSX.Element {
  return (
    <section class="card">
      <h2>Your tasks</h2>
      <div class="row">
        {tasks.map((task) => (
          <a
            key={task.task}
            class={task.stage === "today" ? "button primary" : "button"}
            href={taskPath(code, task)}
          >
            <bdi>{task.title}</bdi>
            {task.stage === "today" && " (today)"}
          </a>
        ))}
      </div>
      <p class="dim">{tasks.length > 0 ? PRIVACY_NOTICE : "Nothing is set yet."}</p>
    </section>
  );
}
