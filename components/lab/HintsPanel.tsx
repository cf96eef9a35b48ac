import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Lab } from "../../client/lab/lab.ts";
import { spellIn } from "../../client/pilot/language.ts";
import { linesOf } from "../../protocol/lessons/lesson.ts";
import { UNTRANSLATED } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

const TAGS = { add: "ins", remove: "del", keep: "span" } as const;

export function HintsPanel({ lab }: { lab: Lab }): JSX.Element {
  const { lesson, set } = lab.task.value;
  const count = lab.hintsOpen;
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => end.current?.scrollIntoView({ block: "nearest" }), [count]);
  if (!lesson?.hints.length) {
    return <p class="dim">Only lessons have hints. Choose one in the list above the code.</p>;
  }
  const { hints } = lesson;
  return (
    <>
      {set && !lab.hasPassed(lab.task.value) && (
        <p class="dim">
          Your teacher sees how many hints you open before you pass, and they may cost marks.
        </p>
      )}
      <ol class="hints">
        {hints.slice(0, count).map((hint) => (
          <li key={hint.text} data-hint>
            <Prose text={spellIn(lab.language, hint.text)} />
            {hint[lab.language.id] && <Change change={hint[lab.language.id]!} />}
          </li>
        ))}
      </ol>
      <div ref={end} class="choices">
        {count < hints.length
          ? (
            <button type="button" onClick={() => lab.openHints(count + 1)}>
              Show hint {count + 1} of {hints.length}
            </button>
          )
          : <p class="dim">That was the last hint.</p>}
      </div>
    </>
  );
}

function Change({ change }: { change: string }): JSX.Element {
  const lines = linesOf(change);
  const removes = lines.some(({ change }) => change === "remove");
  return (
    <>
      <small class="dim">
        {removes ? "Delete what is crossed out, and add what has a +." : "Add what has a +."}
      </small>
      <pre {...UNTRANSLATED}>
        {lines.map(({ change, code }, i) => {
          const Tag = TAGS[change];
          return <Tag key={i}>{`${code}\n`}</Tag>;
        })}
      </pre>
    </>
  );
}
