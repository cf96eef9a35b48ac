import type { LanguageSupport } from "@codemirror/language";
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CodeEditor, TAB_HELP } from "../../client/lab/code-editor.ts";
import type { Lab } from "../../client/lab/lab.ts";
import { AdviceNotice } from "./AdviceNotice.tsx";
import { Verdict } from "./Verdict.tsx";

/** The code editor, and under it what there is to say of the code. */
export function CodeBox({ lab, grammar }: { lab: Lab; grammar: LanguageSupport }): JSX.Element {
  const { book, help } = lab;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor>();
  useLayoutEffect(() => {
    const made = new CodeEditor(
      host.current!,
      help,
      grammar,
      book.source.value,
      (text) => book.type(text),
    );
    editor.current = made;
    const stop = effect(() => {
      const advice = lab.advice.value;
      made.show(book.source.value);
      made.mark(advice);
      if (advice && lab.trial.value?.source === book.source.value) made.scrollTo(advice);
    });
    return () => {
      stop();
      made.close();
    };
  }, []);
  const advice = lab.advice.value;
  return (
    <>
      <div class="card code-box">
        <div ref={host} />
        <small class="dim" aria-hidden="true">{TAB_HELP}</small>
      </div>
      <div class="verdict" role="status">
        {advice && (
          <AdviceNotice
            {...{ lab, advice }}
            goToLine={() => editor.current!.goTo(advice)}
          />
        )}
        {!advice?.text && (!advice || lab.trial.value?.source === book.source.value) && (
          <Verdict lab={lab} />
        )}
      </div>
    </>
  );
}
