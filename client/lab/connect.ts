// Wires a lab to the browser that it runs in.

import { effect } from "@preact/signals";
import { pages } from "../../protocol/paths.ts";
import { eachFrame, heartbeat } from "../browser.ts";
import { fadeStatus } from "../net/requests.ts";
import { PILOTS, Saved } from "../saved.ts";
import type { Lab } from "./lab.ts";
import { openFile } from "./opening.ts";
import type { BoardSender } from "./to-boards.ts";

const RUNNING = `${PILOTS}running`;
const UNFINISHED = "Your last run did not finish. If the page closed by itself, look for a list " +
  "that never stops growing.";

export function connectLab(lab: Lab, sender: BoardSender, signal: AbortSignal): void {
  lab.startsPaused = matchMedia("(prefers-reduced-motion)").matches;
  if (location.hash === "#hand-in") lab.panel.value = "Hand in";
  // Drops the ground. It is already a task, and a reload must not switch back to that task.
  history.replaceState(null, "", pages.lab(lab.game.id, { language: lab.language.id }));
  lab.load();
  eachFrame((ms) => lab.shown.peek().playback.frame(ms), signal);
  signal.addEventListener("abort", fadeStatus(lab.requests));
  followSetTasks(lab, signal);
  listenForKeys(lab, signal);
  listenForFiles(lab, signal);
  noticeCrashes(lab, signal);
  addEventListener("beforeunload", (event) => {
    if (sender.isSending.value) event.preventDefault();
  }, { signal });
}

function followSetTasks(lab: Lab, signal: AbortSignal): void {
  heartbeat(() => document.hidden || lab.setTasks.tend(), signal);
  const stop = lab.task.subscribe((task) => {
    const { set } = task;
    if (!set) return;
    if (!lab.canRun(task)) location.replace(set.url);
    else if (!lab.setTasks.progressOn(set)) lab.setTasks.note(set);
  });
  signal.addEventListener("abort", stop);
}

function listenForKeys(lab: Lab, signal: AbortSignal): void {
  const actions: Record<string, () => unknown> = { enter: () => lab.run(), s: () => saveNow(lab) };
  addEventListener("keydown", (event) => {
    // On Windows, AltGr types a character with both Ctrl and Alt held.
    const action = (event.ctrlKey || event.metaKey) && !event.altKey &&
      actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }, { signal });
}

async function saveNow({ book, requests }: Lab): Promise<void> {
  book.saveVersion("Saved", true);
  if (await book.work.flush()) {
    requests.tell("Your code is saved. It also saves itself as you type.");
  } else requests.refuse("The server does not have your newest code yet. This page keeps trying.");
}

/** It listens before the editor does, which would paste a dropped file into the code. */
function listenForFiles(lab: Lab, signal: AbortSignal): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      const [file] = event.dataTransfer.files;
      if (type === "drop" && file) openFile(lab, file);
    }, { signal, capture: true });
  }
}

/** A mark that outlives its page shows that the page crashed. Each tab has its own. */
function noticeCrashes(lab: Lab, signal: AbortSignal): void {
  const ofTab = new Saved({ storage: () => sessionStorage });
  if (ofTab.read(RUNNING)) lab.requests.refuse(UNFINISHED);
  signal.addEventListener("abort", effect(() => void ofTab.write(RUNNING, lab.isBusy.value)));
  addEventListener("pagehide", () => ofTab.remove(RUNNING), { signal });
}
