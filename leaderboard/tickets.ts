// Issues tickets and checks them. Nothing is stored until a run comes back with one.

import type { Course } from "../game/course.ts";
import type { Game } from "../game/game.ts";
import { dateOf, dayOf, msUntilTomorrow } from "../protocol/calendar.ts";
import { Problem } from "../protocol/problem.ts";
import type { Ticket } from "../protocol/responses.ts";
import { type Claims, readClaims, TICKET_LIFE_MS, writeClaims } from "../protocol/ticket.ts";
import type { Arcade } from "./arcade.ts";
import { isSigned, randomHex, sign } from "./digest.ts";

const START_WITHIN_MS = 60 * 60 * 1000;

export async function issueTickets(
  arcade: Arcade,
  playerId: string,
  course: Course,
  count: number,
  { seed: setSeed, ...destination }: Partial<Pick<Claims, "seed" | "room" | "heat" | "bot">> = {},
): Promise<Ticket[]> {
  const [key] = await arcade.keyring.current();
  const issuedAt = arcade.now();
  const { game: { id: game, rulesVersion }, mode, seeding } = course;
  const sharedSeed = setSeed ?? await ownSeed(arcade, course, issuedAt);
  const expiresAt = new Date(issuedAt + TICKET_LIFE_MS).toISOString();
  const startWithinMs = seeding === "dated"
    ? Math.min(START_WITHIN_MS, msUntilTomorrow(issuedAt))
    : START_WITHIN_MS;
  return await Promise.all(Array.from({ length: count }, async () => {
    const seed = sharedSeed ?? randomSeed();
    const runId = randomHex(10);
    const claims = { runId, playerId, game, mode, seed, rulesVersion, issuedAt };
    const text = writeClaims({ ...claims, ...destination });
    const ticket = `${text}.${await sign(key, `ticket ${text}`)}`;
    return { ticket, seed, rulesVersion, expiresAt, startWithinMs };
  }));
}

async function readTicket(arcade: Arcade, ticket: string): Promise<Claims> {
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
  return readClaims(ticket);
}

/** The player who sent a run. They may still be being looked up. */
export type Sender = string | undefined | Promise<string | undefined>;

/** `allowed` rejects if the ticket is another player's. Nothing may be stored or told before it. */
export async function readOwnTicket(
  arcade: Arcade,
  sender: Sender,
  ticket: string,
): Promise<{ claims: Claims; allowed: Promise<void> }> {
  const reading = readTicket(arcade, ticket);
  const allowed = Promise.all([reading, sender]).then(([claims, playerId]) => {
    if (claims.playerId === playerId) return;
    throw new Problem(
      "bad-ticket",
      "That ticket was issued to another player. Allow cookies, and send the one it came with.",
    );
  });
  // The caller may be refused for something else before it gets to wait for this.
  allowed.catch(() => {});
  return { claims: await reading, allowed };
}

/** The seed that everyone gets on a course at some time, if they all get the same. */
export async function ownSeed(
  arcade: Arcade,
  { game, seeding, level }: Course,
  time: number,
): Promise<number | undefined> {
  return seeding === "dated" ? await dailySeed(arcade, game, dateOf(time)) : level?.seed;
}

/** It is made from the secret, so that nobody can practise tomorrow's round. */
export async function dailySeed(arcade: Arcade, game: Game, date: string): Promise<number> {
  const [key] = await arcade.keyring.current();
  const secret = parseInt((await sign(key, `daily ${game.id} ${date}`)).slice(0, 8), 16);
  if (!game.twists) return secret;
  // The remainder picks the twist, so each comes round only when all the others have had their day.
  const count = game.twists.length;
  return Math.floor(secret / count / 2) * count + dayOf(date) % count;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
