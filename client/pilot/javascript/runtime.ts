// What the sandbox and the command both need to run a pilot that is written in JavaScript.

import type { BotPilot } from "../../../game/kit.ts";
import { clockOf } from "../chance.ts";
import { type Locate, NO_PILOT, type PilotError, pilotErrorOf } from "../errors.ts";
import type { Flight } from "../flight.ts";

type Loaded = { pilot: BotPilot; game?: string; pilotError?: never } | { pilotError: PilotError };

export async function loadPilot(url: string, locate: Locate): Promise<Loaded> {
  try {
    const exported = await import(url);
    const pilot = exported.default ?? exported.pilot;
    if (typeof pilot !== "function") return { pilotError: NO_PILOT };
    return { pilot, game: exported.game?.id ?? exported.game };
  } catch (error) {
    return { pilotError: pilotErrorOf("It cannot be loaded", error, locate) };
  }
}

/**
 * Replaces `Date` and `performance` with the flight's clock. That cannot be undone, so a worker
 * must run only this one flight.
 */
export function setClock(flight: Flight): void {
  const now = clockOf(flight);
  const RealDate = Date;
  RealDate.now = () => Math.floor(now());
  globalThis.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
    construct: (_, given) => Reflect.construct(RealDate, given.length > 0 ? given : [now()]),
    apply: () => new RealDate(now()).toUTCString(),
  });
  Object.defineProperty(globalThis, "performance", { value: { now }, configurable: true });
}
