// The editor's keys. What is typed is what is meant: an open list of suggestions takes no key that
// was meant for the code.

import {
  acceptCompletion,
  completionKeymap,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { defaultKeymap, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import type { KeyBinding } from "@codemirror/view";

/** Alt with a character key is how many keyboards type a backslash or a letter of their own. */
const TYPES_A_CHARACTER = /Alt-(Shift-)?.$/;
const LEAVING_MS = 10_000;

export const CODE_KEYS: KeyBinding[] = [
  // Enter takes a suggestion only if the arrows have picked it.
  { key: "Enter", run: (view) => !!selectedCompletionIndex(view.state) && acceptCompletion(view) },
  { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
  // Escape lets the next Tab leave the editor, even when it has also closed the list.
  { key: "Escape", run: (view) => (view.setTabFocusMode(LEAVING_MS), false) },
  ...[...completionKeymap.filter(({ key }) => key !== "Enter"), ...defaultKeymap, ...historyKeymap]
    // Ctrl+Enter is left to the page, for Run.
    .filter(({ key, mac }) => key !== "Mod-Enter" && !TYPES_A_CHARACTER.test(key ?? mac ?? "")),
];
