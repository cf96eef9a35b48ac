// The kinds of heat. A heat's kind follows from its fields, in its record and in the API alike, and
// only `byKind` reads them. So a new kind fails the type check wherever something has to be decided
// for it.

/** In a bot heat, members hand in pilots, which play `rounds` rounds once the heat has closed. */
interface BotFields {
  rounds: number;
}

/** A live heat is one round, which all play at the same moment: as a race, or in crews. */
interface LiveFields {
  live: true;
}

export interface Kinds<Heat> {
  people: Exclude<Heat, BotFields | LiveFields>;
  live: Extract<Heat, LiveFields>;
  bots: Extract<Heat, BotFields>;
}

export type HeatKind = keyof Kinds<unknown>;

export function byKind<Heat extends object, Result>(
  heat: Heat,
  cases: { [Kind in HeatKind]: (heat: Kinds<Heat>[Kind]) => Result },
): Result {
  const kind = "rounds" in heat && heat.rounds
    ? "bots"
    : "live" in heat && heat.live
    ? "live"
    : "people";
  return cases[kind](heat as never);
}

export function isBotHeat<Heat extends object>(heat: Heat): heat is Kinds<Heat>["bots"] {
  return byKind(heat, { people: () => false, live: () => false, bots: () => true });
}

export function isLiveHeat<Heat extends object>(heat: Heat): heat is Kinds<Heat>["live"] {
  return byKind(heat, { people: () => false, live: () => true, bots: () => false });
}

/** Whether members play the heat themselves, on tickets, while it is open. */
export function isPlayedByHand(heat: object): boolean {
  return byKind(heat, { people: () => true, live: () => false, bots: () => false });
}

export function isCrewHeat(heat: object): boolean {
  return "crew" in heat && !!heat.crew;
}
