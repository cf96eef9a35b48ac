// The code editor. It lives in a shadow root, where its styles need no exception from the page's
// policy.

import { history } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  type LanguageSupport,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { clamp } from "../../game/range.ts";
import type { Advice } from "../pilot/explain.ts";
import type { Help } from "../pilot/help.ts";
import { oddCharactersIn, oddCharacterText } from "../pilot/odd-characters.ts";
import { PASTE_AT_INDENT } from "./code-indent.ts";
import { CODE_KEYS } from "./code-keys.ts";
import { helpWhileTyping } from "./completion.ts";

/** Characters that take up no room, which the editor shows as a dot. */
const INVISIBLE = /[\u200b-\u200f\u2060-\u2064\u202a-\u202e]/g;

export const TAB_HELP =
  "Tab indents, or takes a suggestion. To leave the code, press Esc and then Tab.";

const THEME = EditorView.theme({
  "&": { height: "100%", color: "var(--text)", fontSize: "15px" },
  "&.cm-focused": { outline: "2px solid var(--ember)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--digits)", lineHeight: "1.5" },
  ".cm-gutters": { background: "none", border: "none", color: "var(--dim)" },
  // A line that wraps goes on further right than any indent.
  ".cm-line": { paddingLeft: "calc(12ch + 6px)", textIndent: "-12ch" },
  ".cm-activeLine": { background: "#ffffff0d" },
  ".cm-lintRange-warning": { background: "#ff4d3d30" },
  ".cm-lintRange-error": { background: "#ff4d3d90", outline: "1px solid var(--text)" },
  ".cm-specialChar": { background: "#ff4d3d90", color: "var(--text)", outline: "1px solid" },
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

  constructor(
    host: HTMLElement,
    private help: Help,
    grammar: LanguageSupport,
    source: string,
    onType: (source: string) => void,
  ) {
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
        highlightSpecialChars({ addSpecialChars: INVISIBLE }),
        grammar,
        indentUnit.of(help.language.indent),
        PASTE_AT_INDENT,
        helpWhileTyping(help, grammar),
        keymap.of(CODE_KEYS),
        EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({
          "aria-label": "Code",
          "aria-description": TAB_HELP,
          "translate": "no",
          "tabindex": "0",
        }),
        // The editor must finish its own change before it is told of any other.
        EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(report)),
      ],
    });
  }

  close(): void {
    this.view.destroy();
  }

  /** Replaces the code, as an edit that can be undone. */
  show(source: string): void {
    if (source === this.agreed) return;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
    this.agreed = this.view.state.doc.toString();
  }

  /** Marks each odd character, or else the line that `advice` is about. */
  mark(advice?: Advice): void {
    const { state } = this.view;
    const line = this.lineOf(advice);
    const marks = oddCharactersIn(this.help.language, state.doc.toString()).map((
      odd,
    ): Diagnostic => (
      { from: odd.from, to: odd.to, severity: "error", message: oddCharacterText(odd) }
    ));
    if (line && marks.length === 0) {
      marks.push({
        from: line.from,
        to: line.to,
        severity: "warning",
        message: advice!.hint ?? "The error is here.",
      });
    }
    this.view.dispatch(setDiagnostics(state, marks));
  }

  scrollTo(advice: Advice): void {
    const line = this.lineOf(advice);
    if (line) this.view.dispatch({ effects: EditorView.scrollIntoView(line.from) });
  }

  goTo(advice: Advice): void {
    this.view.dispatch({
      selection: { anchor: this.lineOf(advice)?.to ?? 0 },
      scrollIntoView: true,
    });
    this.view.focus();
  }

  private lineOf(advice?: Advice) {
    const { doc } = this.view.state;
    return advice?.line ? doc.line(clamp(advice.line, 1, doc.lines)) : undefined;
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
