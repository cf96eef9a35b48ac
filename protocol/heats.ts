// What the server and the pages must agree on about a room: its limits, its clock and its points.

import type { GameId } from "../game/registry.ts";
import type { Inputs } from "../game/replay.ts";
import { DAY_MS } from "./calendar.ts";
import { isBotHeat, isPlayedByHand } from "./heat-kinds.ts";

export const ROOM_LIMITS = {
  members: 250,
  heats: 200,
  heatsInCup: 12,
  savedCups: 6,
  teams: 12,
  /** How many rooms one player may have made and not erased. */
  roomsPerHost: 20,
  /** Past this many host devices, the one that opened the host link first must open it again. */
  hosts: 20,
  titleLength: 60,
  nameLength: 32,
  teamLength: 20,
  minSeconds: 30,
  maxSeconds: 70 * DAY_MS / 1000,
};

/** A run still counts if it arrives this long after the close. */
export const GRACE_MS = 10_000;
/** Between two heats of a cup: the grace, the replay and the standings. */
export const BREAK_MS = 50_000;

/** The length of a heat that is made of a shared level with one press. */
export const OFFERED_HEAT_SECONDS = 300;

/** The projector has room for this many names. */
export const SCREEN_ROWS = 40;

const TOP_POINTS = [100, 90, 85, 80];
const LEAST_POINTS = 10;

export const POINTS_EXPLAINED = `Each heat gives ${TOP_POINTS.join(", ")} points to its first ` +
  `${TOP_POINTS.length} places, and one fewer for each place after, but never under ` +
  `${LEAST_POINTS}. A person’s best run counts. Equal scores share a place and its points. ` +
  "No finish gives 0.";

export const TEAM_POINTS_EXPLAINED = "In each heat a team gets the average of all its members’ " +
  "points, so its size does not matter. Someone with no finish counts as 0, so any finish helps. " +
  "You count for the team that you were in when the heat closed.";

/** Says which heats a result is waiting for. Empty once the result is final. */
export function unfinishedText({ unfinished = [] }: { unfinished?: number[] }): string {
  if (unfinished.length === 0) return "";
  const heats = unfinished.length > 1
    ? `${unfinished.length} heats have`
    : `heat ${unfinished[0]} has`;
  return `Not final: ${heats} not finished`;
}

/** How long a usual round takes, with some time to find the keys. */
const ROUND_SECONDS: Record<GameId, number> = { fire: 40, firebreak: 55, lander: 30 };

export function lengthWarning(
  heat: { game: string; seconds: number },
): string | undefined {
  const { game, seconds } = heat;
  const needed = ROUND_SECONDS[game as GameId];
  if (isBotHeat(heat) || seconds >= needed) return undefined;
  return `${seconds} seconds is too short for most people to finish even one round of this game, ` +
    `which needs about ${needed}.`;
}

/** Whether nothing was pressed. Such a round still scores in a forest, but must earn no points. */
export function isNoFinish(inputs: Inputs): boolean {
  return inputs.every(([, buttons]) => buttons === 0);
}

export function pointsFor(rank: number): number {
  return TOP_POINTS[rank - 1] ??
    Math.max(TOP_POINTS.at(-1)! - (rank - TOP_POINTS.length), LEAST_POINTS);
}

/**
 * A heat's times, in ms since 1970 or as the API writes them. A heat that waits for its host has no
 * opening or closing time.
 */
export interface HeatTimes {
  opensAt?: number | string | null;
  closesAt?: number | string | null;
  cup?: number;
  /** When its results came, for a kind whose results come after its close. */
  ranAt?: number | string;
}

/** While a heat is closing, no round can begin and runs may still arrive. */
export type HeatStage = "coming" | "open" | "closing" | "closed";

export function timeOf(time: HeatTimes["opensAt"]): number {
  return typeof time === "string" ? Date.parse(time) : time ?? Infinity;
}

export function stageOf(heat: HeatTimes, now: number): HeatStage {
  const { opensAt, closesAt } = heat;
  if (now < timeOf(opensAt)) return "coming";
  if (now < timeOf(closesAt)) return "open";
  return isPlayedByHand(heat) && now <= timeOf(closesAt) + GRACE_MS ? "closing" : "closed";
}

export function heatsAt<Heat extends HeatTimes>(
  heats: Heat[],
  now: number,
  ...stages: HeatStage[]
): Heat[] {
  return heats.filter((heat) => stages.includes(stageOf(heat, now)));
}

export function isCupUnderWay(heats: HeatTimes[], now: number): boolean {
  return heatsAt(heats, now, "coming", "open").some(({ cup }) => cup);
}

/** Whether members must ask the host to change their team. */
export function areTeamsFixed(
  { locked, heats }: { locked: boolean; heats: HeatTimes[] },
  now: number,
): boolean {
  return locked || heatsAt(heats, now, "open", "closing").length > 0 || isCupUnderWay(heats, now);
}

/** The closed heats, in order of when they closed or their bots were run. */
export function closedHeats<Heat extends HeatTimes>(heats: Heat[], now: number): Heat[] {
  const endOf = ({ ranAt, closesAt }: Heat) => timeOf(ranAt ?? closesAt);
  return heatsAt(heats, now, "closed").sort((a, b) => endOf(a) - endOf(b));
}

export function lastClosed<Heat extends HeatTimes>(heats: Heat[], now: number): Heat | undefined {
  return closedHeats(heats, now).at(-1);
}

/** The leader, and whoever is just ahead of a member. Everyone is ahead of one with no finish. */
export function rivalsOf<Entry extends { member: string }>(entries: Entry[], me?: string): Entry[] {
  const index = entries.findIndex(({ member }) => member === me);
  const ahead = entries.at(index < 0 ? -1 : Math.max(index - 1, 0));
  return ahead ? [...new Set([entries[0], ahead])] : [];
}

/** A run that the projector shows. One with no `rank` is of a bot that finished no round. */
export interface Runner {
  member: string;
  name: string;
  runId: string;
  rank?: number;
}

/** Runs on one ground, to show together. Bots' median rounds differ, so each gives its first. */
export function runnersOf(
  { entries, unplaced = [] }: {
    entries: (Runner & { firstRunId?: string })[];
    unplaced?: Runner[];
  },
): Runner[] {
  return [
    ...entries.map((entry) => ({ ...entry, runId: entry.firstRunId ?? entry.runId })),
    ...unplaced,
  ];
}
