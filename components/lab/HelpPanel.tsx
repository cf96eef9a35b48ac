import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Lab } from "../../client/lab/lab.ts";
import { signatureOf } from "../../client/pilot/help.ts";
import type { Language } from "../../client/pilot/language.ts";
import type { Entry } from "../../client/pilot/reference.ts";
import { GAMES } from "../../game/registry.ts";
import { pages } from "../../protocol/paths.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

const introduction = ({ copy }: Language) =>
  "`pilot(state, memory)` is called on each tick, and returns buttons. `memory` starts empty in " +
  `each round, and is yours. To look ahead, step a \`${copy}(state)\`. A round allows ` +
  `${PILOT_LIMITS.roundSeconds} s of thought, and ${PILOT_LIMITS.answerSeconds} s for any one answer. ` +
  "In the code, Ctrl+Space lists what can come next.";

export function HelpPanel({ lab: { game, help, language, task } }: { lab: Lab }): JSX.Element {
  const sought = useSignal("");
  const [state, ...others] = help.shapes;
  const sections = [
    { name: "The state", doc: "", fields: state.fields },
    { name: "To import", doc: "", fields: help.kit },
    ...others.filter(({ fields }) => fields.length > 0),
    { name: "Other types", doc: "", fields: others.filter(({ fields }) => fields.length === 0) },
  ];
  const fits = (...texts: string[]) =>
    texts.join(" ").toLowerCase().includes(sought.value.trim().toLowerCase());
  const found = sections
    .map((section) => ({
      ...section,
      fields: section.fields.filter(({ name, doc }) => fits(section.name, name, doc)),
    }))
    .filter(({ fields }) => fields.length > 0);
  const needed = task.value.lesson?.needs.map(language.spell).map((name) => ({
    ...help.entryFor(name)!,
    name,
  }));
  return (
    <>
      <input
        type="text"
        aria-label="Search the help"
        placeholder="Search the help"
        onInput={({ currentTarget }) => sought.value = currentTarget.value}
      />
      {!sought.value && !!needed?.length && (
        <section>
          <h2>For this lesson</h2>
          <Entries entries={needed} />
        </section>
      )}
      {!sought.value && (
        <p>
          <Prose text={introduction(language)} />
        </p>
      )}
      {found.length === 0 && <p class="dim">Nothing here has those letters.</p>}
      {found.map(({ name, doc, fields }) => (
        <section key={name}>
          <h2>{name}</h2>
          {doc && (
            <p class="dim">
              <Prose text={doc} />
            </p>
          )}
          <Entries entries={fields} />
        </section>
      ))}
      <nav class="row links" aria-label="Elsewhere">
        <a href={pages.levels(game.id)}>Play it yourself</a>
        {GAMES.filter(({ id }) => id !== game.id).map(({ id, title }) => (
          <a key={id} href={pages.lab(id, { language: language.id })}>{title} lab</a>
        ))}
      </nav>
    </>
  );
}

function Entries({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <ul class="entries">
      {entries.map((entry) => (
        <li key={entry.name}>
          <code {...UNTRANSLATED}>{signatureOf(entry)}</code>
          <p>
            <Prose text={entry.doc} />
          </p>
        </li>
      ))}
    </ul>
  );
}
