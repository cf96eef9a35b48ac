// Gives a pilot random numbers and a clock that come from its round, so that the same code on the
// same ground makes the same run.

import { toMs } from "../../game/game.ts";
import { fraction } from "../../game/random.ts";
import { sightOf } from "../../game/sight.ts";
import type { Flight } from "./flight.ts";

/** Each reading moves the clock on, so that a loop which waits for it does end. */
const READING_MS = 0.01;

/**
 * Seeds `Math.random` from what the pilot sees at the start. Numbers made from the round's own seed
 * would give that seed away.
 */
export function seedChance({ play: { game, state } }: Flight): void {
  const random = { seed: 0 };
  const seen = JSON.stringify(
    sightOf(game, state),
    (_, part) => part instanceof Uint8Array ? part.join("") : part,
  );
  for (let i = 0; i < seen.length; i++) {
    random.seed = Math.imul(random.seed, 31) + seen.charCodeAt(i);
  }
  Math.random = () => fraction(random);
}

/**
 * Replaces `Date` and `performance` with the flight's clock. That cannot be undone, so a worker
 * must run only this one flight.
 */
export function setClock(flight: Flight): void {
  let ms = 0;
  const now = () => ms = Math.max(ms + READING_MS, toMs(flight.tick));
  const RealDate = Date;
  RealDate.now = () => Math.floor(now());
  globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]),
    apply: () => new RealDate(now()).toUTCString(),
  });
  Object.defineProperty(globalThis, "performance", { value: { now }, configurable: true });
}
