// Wires a session to the browser that it runs in.

import { effect } from "@preact/signals";
import { courseOf } from "../../game/course.ts";
import type { Buttons, GameState } from "../../game/game.ts";
import { browser, eachFrame, heartbeat, isOldCopy, keepOfflineCopy, onReturn } from "../browser.ts";
import { watchFocus } from "../input/controls.ts";
import { gamepadPoller } from "../input/gamepad.ts";
import { watchKeyboard } from "../input/keyboard.ts";
import { watchTouch } from "../input/touch.ts";
import { arrivalOf, followPlayer } from "../player/follow.ts";
import { Saved } from "../saved.ts";
import { frameWatcher } from "./lean.ts";
import { spareTickets } from "./offline.ts";
import { roundPath } from "./round-path.ts";
import { type GameWithSound, type KeptResult, Session } from "./session.ts";
import type { Setup } from "./setup.ts";
import { sparesKey } from "./tickets.ts";

/** Browsers rate-limit changes of address, and Chromium silently drops the excess. */
const ADDRESS_CHANGES_PER_BEAT = 2;

export function browserSession(view: GameWithSound<GameState>, setup: Setup): Session {
  // An old copy's own tickets may be spent. The spare ones are those that are not.
  const course = courseOf(view.game, setup.mode, setup.rulesVersion);
  const tickets = isOldCopy() && setup.ranked ? spareTickets(browser, course) : setup.tickets;
  return new Session(view, { ...setup, ...arrivalOf(setup), tickets }, browser);
}

/** Returns a function that removes the listeners. */
export function connect(session: Session, gamepadAction: Buttons): () => void {
  const { player, phases } = session;
  const stop = new AbortController();
  connectControls(session, gamepadAction, stop.signal);
  followPlayer(player, stop.signal, { playsOn: true });
  phases.getReady();
  const kept: KeptResult | undefined = isOldCopy() ? history.state?.result : undefined;
  if (kept) session.restoreResult(kept);
  keepHistory(session, stop.signal);
  // Whoever types a name and then follows a link means to have that name.
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a, .together")) session.sendName();
  }, stop);
  keepOfflineCopy();
  stop.signal.addEventListener("abort", effect(() => keepSpareTickets(session)));

  heartbeat(() => session.tend(), stop.signal);
  onReturn(() => {
    session.ranked?.tickets.retryNow();
    session.tend();
  }, stop.signal);
  return () => stop.abort();
}

/** Gives a session its keys, pads, frames and sound. */
export function connectControls(
  session: Pick<Session, "controls" | "speaker" | "isPlaying" | "frame">,
  gamepadAction: Buttons,
  until: AbortSignal,
): void {
  const { controls, speaker } = session;
  for (const watch of [watchKeyboard, watchTouch, watchFocus]) watch(controls, until);
  const pollGamepads = gamepadPoller(controls, gamepadAction, until);
  const watchFrame = frameWatcher();
  eachFrame((ms) => {
    if (session.isPlaying()) watchFrame(ms);
    pollGamepads();
    session.frame(ms);
  }, until);
  speaker.remember();
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => speaker.wakeIfBlocked(), { signal: until });
  }
}

/** Saves the unused tickets, for a page that opens with no network to play on. */
function keepSpareTickets({ course, ranked }: Session): void {
  const held = ranked?.tickets.held.value.map(({ claims: _, ...ticket }) => ticket);
  if (held) new Saved(browser).write(sparesKey(course), held);
}

/** Keeps a custom round in the address, and a result in the history, for Back to come back to. */
function keepHistory(session: Session, until: AbortSignal): void {
  let allowance = ADDRESS_CHANGES_PER_BEAT;
  let unwritten: { state: object; url?: string } | undefined;
  const write = () => {
    if (!unwritten || allowance === 0) return;
    allowance--;
    try {
      history.replaceState(unwritten.state, "", unwritten.url);
      unwritten = undefined;
    } catch { /* Safari throws past its ration, and the next beat tries again. */ }
  };
  let written = "";
  const stopWatching = effect(() => {
    const { round } = session.deal.value;
    const result = session.phases.phase.value === "over" ? session.keepResult() : undefined;
    const url = round.settings && roundPath(session.course, round);
    if (written === `${url} ${!!result}`) return;
    written = `${url} ${!!result}`;
    unwritten = { state: { result }, url };
    write();
  });
  until.addEventListener("abort", stopWatching);
  heartbeat(() => {
    allowance = ADDRESS_CHANGES_PER_BEAT;
    write();
  }, until);
}
