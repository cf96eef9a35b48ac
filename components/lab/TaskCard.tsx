import type { JSX } from "preact";
import type { Lab } from "../../client/lab/lab.ts";
import type { View } from "../games/view.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

export function TaskCard({ lab, view }: { lab: Lab; view: View }): JSX.Element {
  const { id, lesson } = lab.task.value;
  const passed = lab.book.passed.value;
  const tasks = lab.tasks.value;
  return (
    <section class="card task" aria-label="Task">
      <select
        aria-label="What Run plays"
        value={id}
        onInput={({ currentTarget }) => lab.choose(currentTarget.value)}
      >
        {[...new Set(tasks.map(({ group }) => group))].map((group) => (
          <optgroup key={group} label={group}>
            {tasks.filter((task) =>
              task.group === group
            ).map(({ id, label }) => (
              <option key={id} value={id}>{passed.includes(id) ? `${label} ✓` : label}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <p key={id}>
        <Prose text={lesson?.task ?? view.aim} />
      </p>
      {lesson && (
        <details key={`hint ${id}`}>
          <summary>Show a hint</summary>
          <pre {...UNTRANSLATED}>{lesson.hint}</pre>
        </details>
      )}
    </section>
  );
}
