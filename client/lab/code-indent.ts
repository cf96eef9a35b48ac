// Indents as a beginner means it, in a language where a wrong indent changes what the code does.

import { indentService, type LanguageSupport } from "@codemirror/language";
import { EditorView } from "@codemirror/view";

const marginOf = (line: string) => line.search(/\S|$/);

/** A block ends at its `return`, so the next line starts one step further left. */
export const LEFT_AFTER_RETURN: LanguageSupport["support"] = indentService.of((context, at) => {
  const isNewLine = context.simulatedBreak === at;
  const { text } = context.lineAt(at, -1);
  return isNewLine && /^\s*(return\b[^(\[{]*|return\b.*[)\]}]\s*|pass|break|continue)$/.test(text)
    ? Math.max(marginOf(text) - context.unit, 0)
    : undefined;
});

/** Lines that are pasted after an indent all move to it, and not only the first. */
export const PASTE_AT_INDENT: LanguageSupport["support"] = EditorView.clipboardInputFilter.of(
  (text, state) => {
    const { from } = state.selection.main;
    const indent = state.sliceDoc(state.doc.lineAt(from).from, from);
    if (!/^ +$/.test(indent)) return text;
    const [first, ...rest] = text.split(/\r?\n/);
    const second = rest.find((line) => line.trim()) ?? "";
    // A selection that began at a line's first letter has left that line's own margin behind.
    const margin = marginOf(first) ||
      (marginOf(second) >= indent.length + (/[:{]\s*$/.test(first) ? 2 : 0) ? indent.length : 0);
    const moved = rest.map((line) =>
      line.trim() ? indent + line.slice(Math.min(margin, marginOf(line))) : line
    );
    return [first.trimStart(), ...moved].join("\n");
  },
);
