// A ticket is the server's signed word that it dealt this round to this player at this time.
// Nothing is stored until a run comes back with it.

import type { Game } from "../game/game.ts";
import { levelOf, type RankedMode } from "../game/modes.ts";
import type { Arcade } from "./arcade.ts";
import { dateOf, DAY_MS, msUntilTomorrow } from "../protocol/calendar.ts";
import { isSigned, randomHex, sign } from "./digest.ts";
import { Problem } from "../protocol/problem.ts";

export const TICKET_LIFE_MS = DAY_MS;

export interface Claims {
  /** Becomes the id of the run, so a ticket can be spent only once. */
  runId: string;
  playerId: string;
  game: string;
  mode: RankedMode;
  seed: number;
  rulesVersion: number;
  issuedAt: number;
}

export interface Ticket {
  ticket: string;
  seed: number;
  rulesVersion: number;
  expiresAt: string;
  /** Start the round within this time: it leaves room for a long pause, and keeps a daily today's. */
  startWithinMs: number;
}

export async function issueTicket(
  arcade: Arcade,
  playerId: string,
  game: Game,
  mode: RankedMode,
): Promise<Ticket> {
  const [key] = await arcade.keyring.current();
  const issuedAt = arcade.now();
  const seed = mode === "daily"
    ? await dailySeed(arcade, game, dateOf(issuedAt))
    : levelOf(game.levels, mode)?.seed ?? randomSeed();
  const { rulesVersion } = game;
  const text = [randomHex(10), playerId, game.id, mode, seed, rulesVersion, issuedAt].join(".");
  return {
    ticket: `${text}.${await sign(key, `ticket ${text}`)}`,
    seed,
    rulesVersion,
    expiresAt: new Date(issuedAt + TICKET_LIFE_MS).toISOString(),
    startWithinMs: Math.min(DAY_MS / 24, mode === "daily" ? msUntilTomorrow(issuedAt) : Infinity),
  };
}

export async function readTicket(arcade: Arcade, ticket: string): Promise<Claims> {
  const [, text, signature] = ticket.match(/^(.+)\.([0-9a-f]{64})$/) ?? [];
  const signedByOneOf = async (keys: CryptoKey[]) => {
    for (const key of keys) if (await isSigned(key, `ticket ${text}`, signature)) return true;
    return false;
  };
  // The second look is for a secret that another process learnt of first.
  const genuine = text && (await signedByOneOf(await arcade.keyring.current()) ||
    await signedByOneOf(await arcade.keyring.reread()));
  if (!genuine) {
    throw new Problem("bad-ticket", "This server did not issue that ticket. Ask for a new one.");
  }
  const [runId, playerId, game, mode, ...numbers] = text.split(".");
  const [seed, rulesVersion, issuedAt] = numbers.map(Number);
  return { runId, playerId, game, mode: mode as RankedMode, seed, rulesVersion, issuedAt };
}

/** Made from the secret, so that nobody can practise tomorrow's round. */
export async function dailySeed(arcade: Arcade, game: Game, date: string): Promise<number> {
  const [key] = await arcade.keyring.current();
  return parseInt((await sign(key, `daily ${game.id} ${date}`)).slice(0, 8), 16);
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
