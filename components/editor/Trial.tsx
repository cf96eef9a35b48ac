import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Editor } from "../../client/editor/editor.ts";
import { measureText } from "../ui/format.ts";
import { Line } from "../ui/Line.tsx";

/** How the bots did on the level. The result is hidden as soon as the level changes. */
export function Trial({ editor }: { editor: Editor }): JSX.Element {
  const trial = editor.trial.value;
  const { attempts = [], isOver = true } = trial?.level === editor.hand.level.value ? trial : {};
  const [main] = editor.course.rankings;
  const best = isOver ? attempts.at(-1) : undefined;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (attempts.length > 0) box.current!.scrollIntoView({ block: "nearest" });
  }, [attempts.length, isOver]);
  return (
    <div
      ref={box}
      class="trial"
      role="status"
      data-trial={attempts.length > 0 && isOver ? "over" : undefined}
    >
      {attempts.map(({ who, outcome: { score, failure } }) => (
        <Line key={who}>{who}: {score ? `${measureText(main, score)}.` : failure}</Line>
      ))}
      {!isOver && <p class="dim">Trying…</p>}
      {best?.outcome.score && (
        <button
          type="button"
          onClick={() => editor.startTest({ against: best })}
        >
          Race the good bot
        </button>
      )}
      {best?.outcome.failure && <p class="dim">You may still manage it. Bots are not clever.</p>}
    </div>
  );
}
