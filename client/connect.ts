import type { Buttons, GameState } from "../game/game.ts";
import { eachFrame } from "./round-clock.ts";
import { watchFocus } from "./input/controls.ts";
import { gamepadPoller } from "./input/gamepad.ts";
import { watchKeyboard } from "./input/keyboard.ts";
import { watchTouch } from "./input/touch.ts";
import type { Session } from "./session.ts";

const TEND_MS = 1000;

/** Wires a session to the browser, and answers with the way to undo that. */
export function connect<State extends GameState>(
  session: Session<State>,
  gamepadAction: Buttons,
): () => void {
  const { controls, tickets, phase, deal } = session;
  const stop = new AbortController();
  for (const watch of [watchKeyboard, watchTouch, watchFocus]) watch(controls, stop.signal);
  const pollGamepads = gamepadPoller(controls, gamepadAction);
  eachFrame((ms) => {
    pollGamepads();
    session.frame(ms);
  }, stop.signal);

  const tending = setInterval(() => tickets?.tend(), TEND_MS);
  // The ready screen always shows the round that its ticket is for.
  const unsubscribe = tickets?.next.subscribe((ticket) => {
    const stale = ticket && ticket.seed !== deal.value.round.seed;
    if (stale && phase.value === "ready") session.getReady();
  });

  session.speaker.remember();
  session.outbox.open();
  session.publish();
  phase.value = "ready";
  return () => {
    stop.abort();
    clearInterval(tending);
    unsubscribe?.();
  };
}
