// What the admin's page and the commands show.

import { DAY_MS } from "../../protocol/calendar.ts";
import { Problem } from "../../protocol/problem.ts";
import { boardKeys, type RunSummary } from "../boards/records.ts";
import { plainName, tagOf } from "../identity/names.ts";
import { findPlayer, PLAYER_ID_PATTERN } from "../identity/player.ts";
import { type Player, playerKeys } from "../identity/records.ts";
import { lastUseOf, roomKeys } from "../rooms/records.ts";
import { RUN_ID_PATTERN } from "../runs/records.ts";
import { lastPartOf } from "../store/keys.ts";
import type { Store } from "../store/store.ts";
import { adminKeys, type LogEntry } from "./records.ts";

const MAX_FOUND = 50;
export const IDLE_DAYS = 120;

export function describe({ id, name }: Player): string {
  return `${JSON.stringify(name)} #${tagOf(id)} (player ${id})`;
}

/** Finds a player by their own id, or by the id of one of their runs. */
export async function playerWithId(store: Store, id: string): Promise<Player | null> {
  const run = RUN_ID_PATTERN.test(id) ? (await store.get(boardKeys.run(id))).value : undefined;
  const playerId = run?.playerId ?? id;
  return PLAYER_ID_PATTERN.test(playerId) ? await findPlayer(store, playerId) : null;
}

/**
 * Takes an id or a link with one, a tag, part of a name, or "name #TAG". Names and tags have no
 * index, so those take a scan of every player.
 */
export async function findPlayers(
  store: Store,
  typed: string,
  { exactly = false } = {},
): Promise<Player[]> {
  const known = await playerWithId(store, typed.match(/\b[0-9a-f]{20,32}\b/)?.[0] ?? "");
  if (known) return [known];
  const wanted = plainName(typed);
  const found: Player[] = [];
  for await (const { value: player } of store.scan(playerKeys.player())) {
    const [name, tag] = [plainName(player.name), tagOf(player.id).toLowerCase()];
    const isExact = [name, tag, `#${tag}`, `${name}#${tag}`].includes(wanted);
    const isNear = [player.name, ...player.resetNames ?? []].some((each) =>
      plainName(each).includes(wanted)
    );
    if (wanted !== "" && isExact) found.unshift(player);
    else if (wanted !== "" && isNear && !exactly && found.length < MAX_FOUND) found.push(player);
  }
  return found.slice(0, MAX_FOUND);
}

export async function onePlayer(store: Store, typed: string): Promise<Player> {
  const found = await findPlayers(store, typed, { exactly: true });
  if (found.length === 1) return found[0];
  if (found.length === 0) throw new Problem("not-found", `There is no run or player ${typed}.`);
  const choices = found.map(describe).join("\n");
  throw new Problem("must-choose", `Several players match. Give the id of one:\n${choices}`);
}

export async function newestNames(store: Store, limit: number): Promise<Player[]> {
  const named = await store.list(playerKeys.named(), { limit, reverse: true });
  const players = await store.getMany(named.map((entry) => playerKeys.player(lastPartOf(entry))));
  return players.flatMap(({ value }) => value ?? []);
}

/** A player's runs, the newest first. */
export async function runsOf(store: Store, playerId: string): Promise<RunSummary[]> {
  return (await store.values(boardKeys.played(playerId))).sort((a, b) => b.at - a.at);
}

export interface ListedRoom {
  code: string;
  title: string;
  members: number;
  heats: number;
  usedAt: number;
}

/** The rooms in use, the latest first, and the idle ones, the oldest first: `limit` of each. */
export async function listRooms(
  store: Store,
  limit = Infinity,
): Promise<Record<"active" | "idle", ListedRoom[]> & { idleCount: number }> {
  const rooms = await Array.fromAsync(store.scan(roomKeys.room()), ({ value: room }) => (
    { code: room.code, title: room.title, heats: room.heats.length, usedAt: lastUseOf(room) }
  ));
  const { active = [], idle = [] } = Object.groupBy(
    rooms.sort((a, b) => b.usedAt - a.usedAt),
    ({ usedAt }) => store.now() - usedAt >= IDLE_DAYS * DAY_MS ? "idle" : "active",
  );
  const counted = (some: typeof rooms) =>
    Promise.all(
      some.slice(0, limit).map(async (room) => (
        { ...room, members: (await store.lastParts(roomKeys.seat(room.code))).length }
      )),
    );
  return {
    active: await counted(active),
    idle: await counted(idle.reverse()),
    idleCount: idle.length,
  };
}

export async function latestLog(store: Store, limit: number): Promise<LogEntry[]> {
  return (await store.list(adminKeys.log(), { limit, reverse: true })).map(({ value }) => value);
}
