import type { JSX } from "preact";
import type { Lab } from "../../client/lab/lab.ts";
import { switchLanguage } from "../../client/lab/opening.ts";
import { spellIn } from "../../client/pilot/language.ts";
import { LANGUAGE_IDS, type LanguageId, LANGUAGES } from "../../protocol/pilots.ts";
import type { View } from "../games/view.ts";
import { Prose } from "./Prose.tsx";

export function TaskCard({ lab, view }: { lab: Lab; view: View }): JSX.Element {
  const { id, lesson } = lab.task.value;
  const passed = lab.book.passed.value;
  const tasks = lab.tasks.value;
  const switchTo = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    switchLanguage(lab, list.value as LanguageId);
    // Back may bring this page again, still in its own language.
    list.value = lab.language.id;
  };
  return (
    <section class="card task" aria-label="Task">
      <div class="choices">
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
        <select aria-label="Language" value={lab.language.id} onChange={switchTo}>
          {LANGUAGE_IDS.map((id) => <option key={id} value={id}>{LANGUAGES[id].title}</option>)}
        </select>
        {lesson && <button type="button" onClick={() => lab.openHints(1)}>Show a hint</button>}
      </div>
      <p key={id}>
        <Prose text={lesson ? spellIn(lab.language, lesson.task) : view.aim} />
      </p>
    </section>
  );
}
