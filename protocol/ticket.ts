// A ticket is the server's signed word that it dealt this round to this player at this time. It is
// its claims and then their signature, joined by dots, so a browser can read what it holds.

import type { Mode } from "../game/modes.ts";
import { DAY_MS } from "./calendar.ts";

export const TICKET_LIFE_MS = DAY_MS;
/** A page holds this many, so that quick restarts and short outages stay ranked. */
export const TICKETS_AT_HAND = 12;

/** Marks a bot's ticket, in the place of a room's code. No code has small letters. */
const BOT = "bot";
/** Marks a ticket for an unranked race, in the same place. Its daily's date follows, if any. */
const RACE = "race";

export interface Claims {
  /** The id that the run will have, so a ticket can be spent only once. */
  runId: string;
  playerId: string;
  game: string;
  mode: Mode;
  seed: number;
  rulesVersion: number;
  /** The time of issue, in ms since 1970. */
  issuedAt: number;
  /** A ticket for a heat has its room's code and its number. */
  room?: string;
  heat?: number;
  /** Set if a program will play the round. Never set on a ticket for a heat. */
  bot?: true;
  /** Set for a race on ground that is already known, whose run is kept and goes on no board. */
  unranked?: { date?: string };
}

export function writeClaims(claims: Claims): string {
  const { runId, playerId, game, mode, seed, rulesVersion, issuedAt, room, heat, bot } = claims;
  const parts = [runId, playerId, game, mode, seed, rulesVersion, issuedAt];
  if (claims.unranked) return [...parts, RACE, claims.unranked.date].join(".");
  return [...parts, ...room ? [room, heat] : bot ? [BOT] : []].join(".");
}

/** Parses a ticket without checking its signature, which only the server can do. */
export function readClaims(ticket: string): Claims {
  const [runId, playerId, game, mode, ...rest] = ticket.split(".").slice(0, -1);
  const [seed, rulesVersion, issuedAt, , heat] = rest.map(Number);
  const claims = { runId, playerId, game, mode: mode as Mode, seed, rulesVersion, issuedAt };
  if (rest[3] === BOT) return { ...claims, bot: true };
  if (rest[3] === RACE) return { ...claims, unranked: { date: rest[4] } };
  return rest[3] ? { ...claims, room: rest[3], heat } : claims;
}
