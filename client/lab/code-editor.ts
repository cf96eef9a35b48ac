// The code editor. It lives in a shadow root, where its styles need no exception from the page's
// policy.

import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript, javascriptLanguage } from "@codemirror/lang-javascript";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import {
  EditorView,
  highlightActiveLine,
  hoverTooltip,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { PilotError } from "../pilot/errors.ts";
import type { Entry } from "../pilot/reference.ts";
import { type Help, importing, nameOf, PATH, signatureOf } from "./help.ts";

const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "15px" },
  "&.cm-focused": { outline: "2px solid var(--ember)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--digits)", lineHeight: "1.5" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--dim)" },
  ".cm-activeLine": { background: "#ffffff0d" },
  ".cm-lintRange-error": { background: "#ff4d3d40" },
  ".cm-tooltip": {
    background: "var(--raised)",
    border: "1px solid var(--line)",
    maxWidth: "26rem",
  },
  ".help": { padding: "0.3rem 0.5rem", whiteSpace: "pre-wrap" },
}, { dark: true });

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--ember)" },
  { tag: tags.string, color: "var(--safe)" },
  { tag: [tags.number, tags.bool, tags.null], color: "#f5b3ff" },
  { tag: tags.propertyName, color: "var(--moon)" },
  { tag: tags.comment, color: "var(--dim)", fontStyle: "italic" },
]);

export class CodeEditor {
  private view: EditorView;
  /** The code as last passed between the page and the editor, in either direction. */
  private agreed: string;

  /** The editor leaves Tab to the page, so that it never traps keyboard focus. */
  constructor(host: HTMLElement, help: Help, source: string, onType: (source: string) => void) {
    this.agreed = source;
    // Reads the code only after all changes, or the page would put stale code back in the editor.
    const report = () => {
      const typed = this.view.state.doc.toString();
      if (typed !== this.agreed) onType(this.agreed = typed);
    };
    this.view = new EditorView({
      doc: source,
      parent: host.attachShadow({ mode: "open" }),
      extensions: [
        THEME,
        lineNumbers(),
        highlightActiveLine(),
        history(),
        bracketMatching(),
        indentOnInput(),
        syntaxHighlighting(COLOURS),
        javascript(),
        javascriptLanguage.data.of({
          autocomplete: (context: CompletionContext) => complete(help, context),
        }),
        autocompletion(),
        hoverTooltip((view, at) => helpAt(help, view, at)),
        // Ctrl+Enter is left to the page, for Run.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": "Code",
          "translate": "no",
          "tabindex": "0",
        }),
        // The editor must finish its own change before it is told of any other.
        EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(report)),
      ],
    });
  }

  /** Replaces the code, as an edit that can be undone. */
  show(source: string): void {
    if (source === this.agreed) return;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
    this.agreed = this.view.state.doc.toString();
  }

  mark(pilotError?: PilotError): void {
    const line = this.lineOf(pilotError);
    const marks = line
      ? [{ from: line.from, to: line.to, severity: "error" as const, message: pilotError!.text }]
      : [];
    this.view.dispatch(setDiagnostics(this.view.state, marks));
    if (line) this.view.dispatch({ effects: EditorView.scrollIntoView(line.from) });
  }

  goTo(pilotError: PilotError): void {
    this.view.dispatch({
      selection: { anchor: this.lineOf(pilotError)?.to ?? 0 },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private lineOf(pilotError?: PilotError) {
    const { doc } = this.view.state;
    return pilotError?.line ? doc.line(Math.min(pilotError.line, doc.lines)) : undefined;
  }
}

/**
 * Replaces a selection with typed text. Chromium would do so with a style attribute, which the
 * page's policy forbids.
 */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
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
      const changes = typed === path && importing(label, view.state.doc.toString());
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
