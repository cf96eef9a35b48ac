// The editor's keys. Those that draw work only while the sheet has focus.

import { clamp } from "../../game/range.ts";
import type { Editor } from "./editor.ts";
import type { Hand } from "./hand.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const STEPS_WITH_SHIFT = 5;
/** The cursor picks up a marker that is within this many of its steps. */
const REACH_STEPS = 2;

export function watchEditorKeys(editor: Editor, signal: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("[type=text], select");
    const action = !isTyping && !event.altKey && actionFor(editor, event);
    if (!action) return;
    event.preventDefault();
    action();
  }, { signal });
}

function actionFor(editor: Editor, event: KeyboardEvent): (() => void) | undefined {
  const { hand } = editor;
  // On a layout with no Latin letters, a key counts as the letter in its place on QWERTY.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code?.replace("Key", "");
  if (event.ctrlKey || event.metaKey) {
    if (editor.test.value || !["Y", "Z"].includes(letter)) return undefined;
    return letter === "Y" || event.shiftKey ? () => editor.redo() : () => editor.undo();
  }
  if (event.repeat) return undefined;
  if (letter === "T") {
    return () => editor.test.value ? editor.stopTest() : editor.startTest({ atOnce: true });
  }
  if (editor.test.value) return undefined;
  if (letter === "N") return () => hand.pickNext();
  if (event.key === "Delete" || event.key === "Backspace") {
    // In the list of drafts, the key would seem to be about a draft.
    return editor.panel.value === "Drafts" ? undefined : () => hand.removePicked();
  }
  if (event.key === "Escape") return () => hand.cancel();
  const tool = hand.tools[Number(event.code?.match(/^Digit(\d)$/)?.[1]) - 1];
  return tool && (() => hand.take(tool));
}

/** Space starts a drag, and ends it. A tool that only places something needs just one press. */
export function drawByKey(hand: Hand, event: KeyboardEvent): void {
  const { bench: { size, step }, cursor } = hand;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const stride = step * (event.shiftKey ? STEPS_WITH_SHIFT : 1);
    const [x, y] = cursor.value.map((at, axis) => clamp(at + arrow[axis] * stride, 0, size[axis]));
    cursor.value = [x, y];
    hand.moveTo(cursor.value);
  } else if (event.key !== " " && event.key !== "Enter") {
    return;
  } else if (hand.drag.value) {
    if (!event.repeat) hand.release();
  } else if (!event.repeat) {
    hand.press(cursor.value, REACH_STEPS * step);
    if (hand.tool.value.places && !hand.drag.peek()?.held) hand.release();
  }
  event.preventDefault();
}
