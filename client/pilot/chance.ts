// Gives a pilot random numbers and a clock that come from its round, so that the same code on the
// same ground makes the same run.

import { toMs } from "../../game/game.ts";
import { fraction } from "../../game/random.ts";
import { sightOf } from "../../game/sight.ts";
import type { Flight } from "./flight.ts";

/** Each reading moves the clock on, so that a loop which waits for it does end. */
const READING_MS = 0.01;

/**
 * Random numbers that follow from what the pilot sees at the start. Numbers made from the round's
 * own seed would give that seed away.
 */
export function chanceOf({ play: { game, state } }: Flight): () => number {
  const random = { seed: 0 };
  const seen = JSON.stringify(
    sightOf(game, state),
    (_, part) => part instanceof Uint8Array ? part.join("") : part,
  );
  for (let i = 0; i < seen.length; i++) {
    random.seed = Math.imul(random.seed, 31) + seen.charCodeAt(i);
  }
  return () => fraction(random);
}

/** A clock that gives the game's time, in ms. */
export function clockOf(flight: Flight): () => number {
  let ms = 0;
  return () => ms = Math.max(ms + READING_MS, toMs(flight.tick));
}
