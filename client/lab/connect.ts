// Wires a lab to the browser that it runs in.

import { eachFrame, heartbeat, onReturn } from "../browser.ts";
import { fadeStatus } from "../net/requests.ts";
import { followPlayer } from "../player/follow.ts";
import type { Lab } from "./lab.ts";
import type { BoardSender } from "./to-boards.ts";

/** Returns a function that removes the listeners. */
export function connectLab(lab: Lab, sender: BoardSender): () => void {
  const { book, player } = lab;
  const stop = new AbortController();
  const { signal } = stop;
  lab.startsPaused = matchMedia("(prefers-reduced-motion)").matches;
  if (location.hash === "#hand-in") lab.panel.value = "Hand in";
  // Drops the query. Its ground is already a task, and a reload must not switch back to that task.
  history.replaceState(null, "", location.pathname);
  followPlayer(player, signal, { playsOn: true });
  heartbeat(() => player.tend(), signal);
  eachFrame((ms) => lab.shown.peek().playback.frame(ms), signal);
  onReturn(() => book.catchUp(), signal);
  signal.addEventListener("abort", fadeStatus(lab.requests));
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) lab.run();
  }, { signal });
  addEventListener("pagehide", () => book.note({ isRunning: false }), { signal });
  addEventListener("beforeunload", (event) => {
    if (book.isUnsaved.value || sender.isSending.value) event.preventDefault();
  }, { signal });
  return () => stop.abort();
}
