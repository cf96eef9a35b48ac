// Makes a press act once, on every form and button of a page. The second click of a pair that lands
// on the next page is stopped by that page's style sheet, which is there before any script.

import { Saved } from "../saved.ts";

const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 12;
/** A busy form is freed after this long: the person has stopped the load, or is right to retry. */
const GIVE_UP_MS = 15_000;
const PLACE = "place";

export function actOnce(signal: AbortSignal): void {
  ignoreSecondClicks(signal);
  sendFormsOnce(signal);
  keepPlace(signal);
  // Back or a reload would send this page's form again, perhaps for the next person at the browser.
  history.replaceState(history.state, "");
}

/** Matches clicks by position, since the first click may have put another button there. */
function ignoreSecondClicks(signal: AbortSignal): void {
  let last: MouseEvent | undefined;
  let pressed: Element | undefined;
  addEventListener("click", (event) => {
    const button = (event.target as Element).closest?.("button");
    // A click from the keyboard has no position.
    if (!button || event.detail === 0) return;
    const isSecond = last && event.timeStamp - last.timeStamp < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_SPOT_PX;
    const repeats = button.hasAttribute("data-repeats") && button === pressed;
    if (!isSecond || repeats) return void ([last, pressed] = [event, button]);
    event.preventDefault();
    event.stopPropagation();
  }, { signal, capture: true });
}

export function sendFormsOnce(signal: AbortSignal): void {
  addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
    const question = event.submitter?.dataset.asks;
    if (form.ariaBusy || question && !confirm(question)) return event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => form.ariaBusy = null, GIVE_UP_MS);
  }, { signal });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) { for (const form of document.forms) form.ariaBusy = null; }
  }, { signal });
}

/** Restores the scroll position after a form is sent, on a page marked `data-keeps-place`. */
function keepPlace(signal: AbortSignal): void {
  if (!document.querySelector("[data-keeps-place]")) return;
  const saved = new Saved({ storage: () => sessionStorage });
  const lists = [document.documentElement, ...document.querySelectorAll(".scrolls")];
  const { path, tops } = Object(saved.read(PLACE));
  saved.remove(PLACE);
  if (path === location.pathname) lists.forEach((list, i) => list.scrollTop = tops[i]);
  addEventListener("submit", ({ defaultPrevented }) => {
    if (defaultPrevented) return;
    saved.write(PLACE, { path: location.pathname, tops: lists.map(({ scrollTop }) => scrollTop) });
  }, { signal });
}
