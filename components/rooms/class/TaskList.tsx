// Where a host sets the work.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { type GameId, GAMES } from "../../../game/registry.ts";
import { LADDERS } from "../../../protocol/lessons/ladders.ts";
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from "../../../protocol/pilots.ts";
import type { TaskView } from "../../../protocol/tasks.ts";
import { TASK_STAGES, type TaskStage } from "../../../protocol/teaching.ts";
import { Choice, fieldsOf, type Option } from "../../ui/Choice.tsx";
import type { ClassParts } from "./class-parts.ts";
import { LanguageChoice, TaskForm } from "./TaskForm.tsx";

const LESSONS = GAMES.flatMap(({ id, title: game }) =>
  LADDERS[id as GameId].map((
    { title },
    i,
  ): Option => [`${id} ${i + 1}`, `${game} ${i + 1}: ${title}`])
).sort(([a], [b]) => Number(b.startsWith("lander")) - Number(a.startsWith("lander")));

export function TaskList(parts: ClassParts): JSX.Element {
  const { watch, watch: { code }, requests } = parts;
  const { tasks } = watch.state.value;
  const editing = useSignal<TaskView | undefined>(undefined);
  /** A new form opens in the language of the last task. */
  const language = tasks.at(-1)?.language;
  const setLesson = (event: SubmitEvent) => {
    event.preventDefault();
    const typed = fieldsOf(event.currentTarget);
    const [game, lesson] = typed.lesson.split(" ");
    const body = { game, lesson: Number(lesson), language: typed.language as LanguageId || null };
    requests.send("POST /api/rooms/{code}/tasks", { code, body }, "It is set for today.").then(() =>
      watch.refresh()
    );
  };
  const startUnit = (language: LanguageId) =>
    requests.send("POST /api/rooms/{code}/unit", { code, body: { language } }, "The unit is set.")
      .then(() => watch.refresh());
  return (
    <div class="scrolls setting">
      <section class="card">
        <h2>What is set</h2>
        {tasks.length > 0
          ? (
            <p class="dim">
              Pupils land on what is for today, and can go on to what is open. They do not see what
              is hidden, and it gives no marks.
            </p>
          )
          : (
            <>
              <p>The unit has Lander’s six lessons, a practice tournament and a final.</p>
              <p class="row" data-writes>
                {LANGUAGE_IDS.toReversed().map((id) => (
                  <button
                    key={id}
                    type="button"
                    onClick={() => startUnit(id)}
                  >
                    Start the unit in {LANGUAGES[id].title}
                  </button>
                ))}
              </p>
            </>
          )}
        <ol class="set-tasks">
          {tasks.map((task) => (
            <TaskRow
              key={task.task}
              {...parts}
              task={task}
              edit={() => editing.value = task}
            />
          ))}
        </ol>
      </section>
      <div class="stack" data-writes>
        <form key={language} class="card" onSubmit={setLesson}>
          <h2>Set a lesson</h2>
          <div class="row fields">
            <Choice label="Lesson" name="lesson" options={LESSONS} />
            <LanguageChoice initial={language} />
            <button type="submit">Set the lesson</button>
          </div>
        </form>
        <TaskForm
          key={editing.value?.task}
          {...parts}
          {...{ language }}
          old={editing.value}
          done={() => editing.value = undefined}
        />
      </div>
    </div>
  );
}

function TaskRow(
  { watch, requests, task: shown, edit }: ClassParts & { task: TaskView; edit(): void },
): JSX.Element {
  const { task, title, game, language, stage, url, lesson, isTakenDown } = shown;
  const address = { code: watch.code, task };
  const move = async ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    const body = { stage: list.value as TaskStage };
    const done = await requests.send(
      "PATCH /api/rooms/{code}/tasks/{task}",
      { ...address, body },
      "It is changed.",
    );
    if (!done) list.value = stage;
    watch.refresh();
  };
  const remove = async () => {
    if (
      !confirm(
        `Delete “${title}”, with your comments on it and its part of the marks? Pupils keep their code.`,
      )
    ) return;
    await requests.send("DELETE /api/rooms/{code}/tasks/{task}", address, "The task is deleted.");
    watch.refresh();
  };
  return (
    <li class="row" data-task={task}>
      <p>
        <b>
          <bdi>{title}</bdi>
        </b>
        <small class="dim">
          {GAMES.find(({ id }) => id === game)!.title}, in{" "}
          {language ? LANGUAGES[language].title : "either language"}
          {isTakenDown && ". Its level has been taken down"}
        </small>
      </p>
      <select aria-label={`Who sees ${title}`} value={stage} onChange={move} data-writes>
        {Object.entries(TASK_STAGES).map(([id, label]) => (
          <option key={id} value={id}>{label}</option>
        ))}
      </select>
      <a class="button" href={url}>Try it</a>
      {!lesson && <button type="button" onClick={edit} data-writes>Edit</button>}
      <button type="button" onClick={remove} data-writes>Delete</button>
    </li>
  );
}
