// Wires an editor to the browser that it runs in.

import { effect } from "@preact/signals";
import { heartbeat } from "../browser.ts";
import { fadeStatus } from "../net/requests.ts";
import { followPlayer } from "../player/follow.ts";
import type { Editor } from "./editor.ts";
import { watchEditorKeys } from "./keys.ts";

/** The id of the draft in the URL, which is there so that a reload reopens it. */
export function draftInAddress(): string {
  return location.hash.slice("#draft-".length);
}

/** Returns a function that removes the listeners. */
export function connectEditor(editor: Editor): () => void {
  const { drafts, player, requests } = editor;
  const stop = new AbortController();
  const { signal } = stop;
  followPlayer(player, signal, { playsOn: true });
  heartbeat(() => player.tend(), signal);
  watchEditorKeys(editor, signal);
  // A phone may close a hidden page without any further event.
  document.addEventListener("visibilitychange", () => drafts.saveSteps(), { signal });
  addEventListener("pagehide", () => drafts.saveSteps(), { signal });
  addEventListener("beforeunload", (event) => {
    if (drafts.unsaved.value.size > 0) event.preventDefault();
  }, { signal });

  const stopNaming = effect(() => {
    const { id } = drafts.open.value;
    if (id !== draftInAddress()) history.replaceState(null, "", `${location.pathname}#draft-${id}`);
  });
  signal.addEventListener("abort", stopNaming);
  signal.addEventListener("abort", fadeStatus(requests));
  return () => stop.abort();
}
