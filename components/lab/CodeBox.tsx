import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CodeEditor } from "../../client/lab/code-editor.ts";
import { type Help, importing } from "../../client/lab/help.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { Line } from "../ui/Line.tsx";
import { Prose } from "./Prose.tsx";

/** The code editor, and under it the pilot's error or else `children`. */
export function CodeBox(
  { lab, help, children }: { lab: Lab; help: Help; children: ComponentChildren },
): JSX.Element {
  const { book } = lab;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor>();
  useLayoutEffect(() => {
    const made = new CodeEditor(host.current!, help, book.source.value, (text) => book.type(text));
    editor.current = made;
    const stops = [
      effect(() => made.show(book.source.value)),
      effect(() => made.mark(lab.pilotError.value)),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  const pilotError = lab.pilotError.value;
  const missing = help.kit.find(({ name }) => name === pilotError?.unknownName)
    ?.name;
  const addImport = () => {
    const source = book.source.value;
    const { from = 0, insert = "" } = importing(missing!, source) ?? {};
    book.type(source.slice(0, from) + insert + source.slice(from));
    lab.run();
  };
  return (
    <>
      <div ref={host} class="card code-box" />
      <div class="verdict" role="status">
        {pilotError
          ? (
            <div class="notice heading" data-fault>
              <Line>{pilotError.line && <b>Line {pilotError.line}.</b>} {pilotError.text}</Line>
              {pilotError.hint && (
                <p key={pilotError.hint}>
                  <Prose text={pilotError.hint} />
                </p>
              )}
              {missing
                ? (
                  <button key={missing} type="button" onClick={addImport}>
                    Import {missing}, and run
                  </button>
                )
                : pilotError.line && (
                  <button
                    type="button"
                    onClick={() => editor.current!.goTo(pilotError)}
                  >
                    Go to the line
                  </button>
                )}
            </div>
          )
          : children}
      </div>
    </>
  );
}
