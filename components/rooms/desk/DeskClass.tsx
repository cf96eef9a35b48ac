// What the page of a room that teaches leads with.

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { browser, heartbeat } from "../../../client/browser.ts";
import { passesOf, standingOf } from "../../../client/rooms/class/attention.ts";
import { ClassWatch } from "../../../client/rooms/class/class-watch.ts";
import { roomPages } from "../../../protocol/paths.ts";
import type { TaskHeading } from "../../../protocol/tasks.ts";
import { Line } from "../../ui/Line.tsx";

export function DeskClass({ code, tasks }: { code: string; tasks: TaskHeading[] }): JSX.Element {
  const watch = useMemo(() => new ClassWatch(browser, code), []);
  useEffect(() => {
    const stop = new AbortController();
    heartbeat(() => document.hidden || watch.tend(), stop.signal);
    return () => stop.abort();
  }, []);
  const { members, stamp } = watch.state.value;
  const inNeed = members.filter((row) => standingOf(row).need).length;
  return (
    <section class="card" data-class>
      <div class="heading">
        <h2>Tasks and progress</h2>
        {inNeed > 0 && <Line class="notice pending">Stuck, or asking for help: {inNeed}</Line>}
        <a class="button primary" href={roomPages.class(code)}>See the class</a>
      </div>
      <ol class="task-tallies">
        {tasks.filter(({ stage }) => stage !== "hidden").map((task) => (
          <li key={task.task}>
            <bdi>{task.title}</bdi>
            <Line as="small" class="dim">
              {task.stage === "today" && "Today. "}
              {stamp ? `${passesOf(members, task)} of ${members.length} have passed.` : "…"}
            </Line>
          </li>
        ))}
      </ol>
    </section>
  );
}
