// Offers the reference's names as they are typed, and explains the one under the pointer.

import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { type LanguageSupport, syntaxTree } from "@codemirror/language";
import { type EditorView, hoverTooltip } from "@codemirror/view";
import { type Help, nameOf, PATH, signatureOf } from "../pilot/help.ts";
import type { Entry } from "../pilot/reference.ts";

export function helpWhileTyping(
  help: Help,
  { language }: LanguageSupport,
): LanguageSupport["support"] {
  return [
    language.data.of({ autocomplete: (context: CompletionContext) => complete(help, context) }),
    // code-keys.ts says which keys take a suggestion.
    autocompletion({ defaultKeymap: false }),
    hoverTooltip((view, at) => helpAt(help, view, at)),
  ];
}

function complete(help: Help, context: CompletionContext) {
  const { state, pos, explicit } = context;
  const path = context.matchBefore(PATH)?.text ?? "";
  const isWords = /Comment|String|Definition/.test(syntaxTree(state).resolveInner(pos, -1).name);
  if (isWords || (!path && !explicit) || /^\d/.test(path)) return null;
  const typed = path.split(".").at(-1)!;
  // After a dot that follows something unknown, the kit's names are of no use.
  if (typed === path && state.sliceDoc(pos - path.length - 1, pos - path.length) === ".") {
    return null;
  }
  const options = help.choicesFor(path).map((entry): Completion => {
    const label = nameOf(entry);
    const apply: Completion["apply"] = (view, _, from, to) => {
      view.dispatch({
        changes: { from, to, insert: label },
        selection: { anchor: from + label.length },
      });
      const changes = typed === path && help.language.importing(label, view.state.doc.toString());
      if (changes) view.dispatch({ changes });
    };
    return {
      label,
      apply,
      info: () => helpBox(entry),
      type: entry.type.startsWith("(") ? "function" : "property",
    };
  });
  return { from: pos - typed.length, options, validFor: /^\w*$/ };
}

function helpAt(help: Help, { state }: EditorView, at: number) {
  const word = state.wordAt(at);
  const path = word && state.sliceDoc(state.doc.lineAt(at).from, word.to).match(PATH)![0];
  const entry = path && help.entryFor(path);
  return entry ? { pos: word.from, end: word.to, create: () => ({ dom: helpBox(entry) }) } : null;
}

function helpBox(entry: Entry): HTMLElement {
  const textContent = `${signatureOf(entry)}\n${entry.doc.replaceAll("`", "")}`.trim();
  return Object.assign(document.createElement("div"), { className: "help", textContent });
}
