// The whole class by its tasks.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { passesOf, sharedError, standingOf } from "../../../client/rooms/class/attention.ts";
import type { Row } from "../../../client/rooms/class/class-watch.ts";
import { roomPages } from "../../../protocol/paths.ts";
import type { TaskView } from "../../../protocol/tasks.ts";
import { stateOf, TASK_SIGNS } from "../../../protocol/teaching.ts";
import { Prose } from "../../lab/Prose.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { countText } from "../../ui/format.ts";
import { Name } from "../parts.tsx";
import { type ClassParts, shortTitle } from "./class-parts.ts";
import { PupilWork } from "./PupilWork.tsx";

const NEEDS = { help: "Asks for help", stuck: "Stuck" };

export function ClassGrid(parts: ClassParts): JSX.Element {
  const { code, state: { value: { members, tasks: all } } } = parts.watch;
  const opened = useSignal<{ member: string; task: string } | undefined>(undefined);
  const tasks = useMemo(() => all.filter(({ stage }) => stage !== "hidden"), [all]);
  if (members.length === 0 || tasks.length === 0) {
    return (
      <Empty>
        <p>{members.length === 0 ? "There is nobody in this class yet." : "No task is set yet."}</p>
        {members.length === 0
          ? <a class="button primary" href={roomPages.cards(code)}>Add your class list</a>
          : <a class="button primary" href={roomPages.class(code, { tab: "tasks" })}>Set a task</a>}
      </Empty>
    );
  }
  const shared = sharedError(members);
  const row = members.find(({ member }) => member === opened.value?.member);
  const task = tasks.find(({ task }) => task === opened.value?.task);
  return (
    <>
      <p class="dim one-line">
        {Object.entries(TASK_SIGNS).map(([state, sign]) => `${sign} ${state}`).join(",  ")}. The
        numbers are tries, and hints after an h. Press one to open the code.
      </p>
      {shared && (
        <p
          key={shared.error}
          class="notice one-line"
          title={shared.names.join(", ")}
          data-shared-error
        >
          <b>{shared.names.length} pupils have this error:</b> <Prose text={shared.error} />
        </p>
      )}
      <div class="scrolls" tabIndex={0}>
        <table class="class-grid">
          <thead>
            <tr>
              <th scope="col">{countText(members.length, "pupil")}</th>
              {tasks.map((task) => (
                <th key={task.task} scope="col" title={task.title} data-stage={task.stage}>
                  <bdi>{shortTitle(task, tasks)}</bdi>
                  <small>{task.stage === "today" && "today, "}{passesOf(members, task)} ✓</small>
                </th>
              ))}
              <th scope="col">What their last run said</th>
            </tr>
          </thead>
          <tbody>
            {members.map((row) => (
              <PupilRow
                key={row.member}
                {...{ row, tasks }}
                sharedError={shared?.error}
                open={(task) => opened.value = { member: row.member, task }}
              />
            ))}
          </tbody>
        </table>
      </div>
      {row && task && (
        <PupilWork
          key={row.member + task.task}
          {...parts}
          {...{ row, task }}
          close={() => opened.value = undefined}
        />
      )}
    </>
  );
}

interface PupilRowProps {
  row: Row;
  tasks: TaskView[];
  sharedError?: string;
  open(task: string): void;
}

/** It is drawn again only when it changes, since a class may have 10,000 cells. */
function PupilRow({ row, tasks, sharedError, open }: PupilRowProps): JSX.Element {
  return useMemo(() => {
    const { latest, need } = standingOf(row);
    const said = latest?.error ?? latest?.shortfall;
    const byTask = new Map(row.tasks.map((progress) => [progress.task, progress]));
    return (
      <tr data-member={row.member} data-need={need?.is}>
        <th scope="row">
          <Name>{row.name}</Name>
        </th>
        {tasks.map(({ task, title }) => {
          const progress = byTask.get(task)!;
          const [state, { tries, hints }] = [stateOf(progress), progress];
          const label = `${row.name}, ${title}: ${state}, ${tries} ${
            tries === 1 ? "try" : "tries"
          }, ${countText(hints, "hint")}`;
          return (
            <td key={task} data-state={state}>
              <button
                type="button"
                aria-label={label}
                title={label}
                aria-current={need?.on === progress}
                onClick={() => open(task)}
              >
                {`${TASK_SIGNS[state]} ${[tries, hints && `h${hints}`].filter(Boolean).join(", ")}`}
              </button>
            </td>
          );
        })}
        <td key={`${need?.is} ${said}`} title={said}>
          {need && <b class="need">{NEEDS[need.is]}</b>}
          {latest?.error && <b>{latest.error === sharedError ? "Shared error: " : "Error: "}</b>}
          {said && <Prose text={said} />}
        </td>
      </tr>
    );
  }, [row, tasks, sharedError]);
}
