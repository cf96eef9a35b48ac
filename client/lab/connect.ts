// Wires a lab to the browser that it runs in.

import { eachFrame } from "../browser.ts";
import { fadeStatus } from "../net/requests.ts";
import type { Lab } from "./lab.ts";
import type { BoardSender } from "./to-boards.ts";

export function connectLab(lab: Lab, sender: BoardSender, signal: AbortSignal): void {
  lab.startsPaused = matchMedia("(prefers-reduced-motion)").matches;
  if (location.hash === "#hand-in") lab.panel.value = "Hand in";
  // Drops the query. Its ground is already a task, and a reload must not switch back to that task.
  history.replaceState(null, "", location.pathname);
  eachFrame((ms) => lab.shown.peek().playback.frame(ms), signal);
  signal.addEventListener("abort", fadeStatus(lab.requests));
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) lab.run();
  }, { signal });
  addEventListener("pagehide", () => lab.book.isRunning = false, { signal });
  addEventListener("beforeunload", (event) => {
    if (sender.isSending.value) event.preventDefault();
  }, { signal });
}
