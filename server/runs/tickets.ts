// Issues tickets and checks them. Nothing is stored until a run comes back with one.

import type { Course } from "../../game/course.ts";
import type { Game } from "../../game/game.ts";
import { MAX_SEED } from "../../game/random.ts";
import { dateOf, dayOf, msUntilTomorrow } from "../../protocol/calendar.ts";
import { Problem } from "../../protocol/problem.ts";
import type { Ticket } from "../../protocol/responses.ts";
import { type Claims, readClaims, TICKET_LIFE_MS, writeClaims } from "../../protocol/ticket.ts";
import { isSameSecret, randomBelow, randomHex, sign } from "../store/digest.ts";
import type { Keyring } from "./keyring.ts";

const START_WITHIN_MS = 60 * 60 * 1000;

/** What is needed to issue a ticket. */
interface Dealer {
  keyring: Keyring;
  now(): number;
}

export async function issueTickets(
  dealer: Dealer,
  playerId: string,
  course: Course,
  count: number,
  { seed: setSeed, ...destination }: Partial<
    Pick<Claims, "seed" | "room" | "heat" | "bot" | "unranked">
  > = {},
): Promise<Ticket[]> {
  const [key] = await dealer.keyring.current();
  const issuedAt = dealer.now();
  const { game: { id: game, rulesVersion }, mode, seeding } = course;
  const sharedSeed = setSeed ?? await ownSeed(dealer, course, issuedAt);
  const expiresAt = new Date(issuedAt + TICKET_LIFE_MS).toISOString();
  const startWithinMs = seeding === "dated"
    ? Math.min(START_WITHIN_MS, msUntilTomorrow(issuedAt))
    : START_WITHIN_MS;
  return Array.from({ length: count }, () => {
    const seed = sharedSeed ?? randomSeed();
    const runId = randomHex(10);
    const claims = { runId, playerId, game, mode, seed, rulesVersion, issuedAt };
    const text = writeClaims({ ...claims, ...destination });
    const ticket = `${text}.${sign(key, `ticket ${text}`)}`;
    return { ticket, seed, rulesVersion, expiresAt, startWithinMs };
  });
}

/** Returns a ticket's claims. Throws unless this server signed it. */
export async function readTicket(keyring: Keyring, ticket: string, now: number): Promise<Claims> {
  const [, text, signature] = ticket.match(/^(.+)\.([0-9a-f]{64})$/) ?? [];
  const isSignedBy = (secret: string) => isSameSecret(signature, sign(secret, `ticket ${text}`));
  // The keyring is read again in case another process signed with a newer secret.
  const isGenuine = text &&
    ((await keyring.current()).some(isSignedBy) || (await keyring.reread()).some(isSignedBy));
  if (isGenuine) return readClaims(ticket);
  // The database may have been lost. A restore brings its secret back, so the run is worth keeping.
  const isAlive = text && now - readClaims(ticket).issuedAt < TICKET_LIFE_MS;
  const detail = "This server did not issue that ticket. Ask for a new one.";
  throw new Problem("bad-ticket", detail, isAlive ? { "retry-after": "60" } : {});
}

/** The seed that everyone gets on a course at some time, if they all get the same. */
export async function ownSeed(
  dealer: Dealer,
  { game, seeding, level }: Course,
  time: number,
): Promise<number | undefined> {
  return seeding === "dated" ? await dailySeed(dealer, game, dateOf(time)) : level?.seed;
}

/** A daily's seed comes from the secret, so that nobody can practise tomorrow's round. */
export async function dailySeed(dealer: Dealer, game: Game, date: string): Promise<number> {
  const [key] = await dealer.keyring.current();
  return seedOfDay(key, game, date);
}

/**
 * Which secret made a daily's `seed`, counted from 1. Each secret gives a date a different daily,
 * and a restore brings a second secret. Returns undefined for the first, which makes new rounds.
 */
export function groundOf(
  secrets: string[],
  game: Game,
  date: string,
  seed: number,
): number | undefined {
  const index = secrets.findIndex((key) => seedOfDay(key, game, date) === seed);
  return index > 0 ? index + 1 : undefined;
}

function seedOfDay(key: string, game: Game, date: string): number {
  const secret = parseInt(sign(key, `daily ${game.id} ${date}`).slice(0, 8), 16);
  if (!game.twists) return secret;
  // The remainder picks the twist, so each comes round only when all the others have had their day.
  const count = game.twists.length;
  return Math.floor(secret / count / 2) * count + dayOf(date) % count;
}

export function randomSeed(): number {
  return randomBelow(MAX_SEED + 1);
}
