// Wires an editor to the browser that it runs in.

import { effect } from "@preact/signals";
import { fadeStatus } from "../net/requests.ts";
import type { Editor } from "./editor.ts";
import { watchEditorKeys } from "./keys.ts";

/** The id of the draft in the URL, which is there so that a reload reopens it. */
export function draftInAddress(): string {
  return location.hash.slice("#draft-".length);
}

export function connectEditor(editor: Editor, signal: AbortSignal): void {
  const { drafts, work, requests } = editor;
  signal.addEventListener("abort", work.arrivals.subscribe(() => drafts.catchUp()));
  watchEditorKeys(editor, signal);
  // A phone may close a hidden page without any further event.
  document.addEventListener("visibilitychange", () => drafts.saveSteps(), { signal });
  addEventListener("pagehide", () => drafts.saveSteps(), { signal });

  const stopNaming = effect(() => {
    const { id } = drafts.open.value;
    if (id !== draftInAddress()) history.replaceState(null, "", `${location.pathname}#draft-${id}`);
  });
  signal.addEventListener("abort", stopNaming);
  signal.addEventListener("abort", fadeStatus(requests));
}
