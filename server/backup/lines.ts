// The lines of a backup, and what makes one sound. Each is a record in its feature's own schema. An
// export is held to this as well as a restore, so that a backup which was written without complaint
// can be restored.

import * as v from "valibot";
import { type Design, levelIdOf } from "../../game/modes.ts";
import { parse } from "../../protocol/fields.ts";
import { messageOf } from "../../protocol/problem.ts";
import { Run } from "../boards/records.ts";
import { faultInRun } from "../boards/runs.ts";
import { Player } from "../identity/records.ts";
import { findRecord, SHIPPED } from "../levels/catalogue.ts";
import { faultInLevel } from "../levels/faults.ts";
import { Review, Task } from "../rooms/class/records.ts";
import { CrewRound } from "../rooms/live/records.ts";
import { faultInCrew } from "../rooms/live/verdict.ts";
import {
  Departure,
  FinalResult,
  isUnscored,
  Member,
  Room,
  RoomRun,
  StoredPilot,
} from "../rooms/records.ts";
import { faultInCourse, faultInReplay } from "../runs/faults.ts";
import { Secrets } from "../runs/records.ts";
import type { Database } from "../store/database.ts";
import type { Store } from "../store/store.ts";
import { jobNamed } from "../upkeep/jobs.ts";
import { lineOf } from "./line-kind.ts";
import { LEVEL, SITE_KINDS } from "./site-lines.ts";

/**
 * Format 2 added rooms and the site's records, format 3 heirs, levels, pilots and jobs, and format 4
 * final results, departures, erasures, work, tasks, reviews, crews' rounds and rivals.
 */
export const EXPORT_FORMAT = 4;

const Line = v.variant("type", [
  lineOf("slow-burn", {
    format: v.picklist(
      [1, 2, 3, EXPORT_FORMAT],
      `one of the formats up to ${EXPORT_FORMAT}, which are all that this release reads`,
    ),
    secrets: Secrets,
  }),
  LEVEL.schema,
  lineOf("player", Player.entries),
  lineOf("run", Run.entries),
  lineOf("room", Room.entries),
  lineOf("task", Task.entries),
  lineOf("final", FinalResult.entries),
  lineOf("crew", CrewRound.entries),
  lineOf("departure", Departure.entries),
  lineOf("member", { code: Room.entries.code, ...Member.entries }),
  lineOf("room-run", RoomRun.entries),
  lineOf("pilot", StoredPilot.entries),
  lineOf("review", Review.entries),
  ...SITE_KINDS.map(({ schema }) => schema),
  // `others` counts the lines of any other kind, the header and this one apart.
  lineOf("end", { players: v.number(), runs: v.number(), others: v.optional(v.number()) }),
]);
export type Line = v.InferOutput<typeof Line>;
export type LineOf<Type extends Line["type"]> = Extract<Line, { type: Type }>;

export type Parsed = { line: Line; fault?: never } | { line?: never; fault: string };

export function parseLine(text: string): Parsed {
  try {
    return { line: parse(Line, JSON.parse(text.trim())) };
  } catch (error) {
    return { fault: error instanceof SyntaxError ? "it is not JSON." : messageOf(error) };
  }
}

/** The shared levels that a file has held so far, by game and id. Their runs are replayed on them. */
export type Designs = Map<string, Design>;

/**
 * Parses and checks a line, and adds a sound level to `designs`. A run is replayed, which is most
 * of the cost of a backup.
 */
export function checkLine(
  text: string,
  designs: Designs = new Map(),
): { line?: Line; fault?: string } {
  const { line, fault } = parseLine(text);
  return { line, fault: line ? faultInLine(line, designs) : fault };
}

function faultInLine(line: Line, designs: Designs): string | undefined {
  if (line.type === "room") return line.heats.map(faultInCourse).find(Boolean);
  if (line.type === "job") {
    return v.is(jobNamed(line.job)!.exported!, line.input)
      ? undefined
      : "its input is not its job's.";
  }
  if (line.type === "level") {
    const fault = faultInLevel(line);
    if (!fault) designs.set(`${line.game} ${line.id}`, line.design);
    return fault;
  }
  if (line.type === "crew") return faultInCrew(line);
  if (line.type !== "run" && line.type !== "room-run") return undefined;
  if (line.type === "room-run" && (line.crew || isUnscored(line))) return faultInCourse(line);
  const id = levelIdOf(line.mode) ?? "";
  const shipped = SHIPPED.get(id)?.game === line.game ? SHIPPED.get(id)?.design : undefined;
  const level = designs.get(`${line.game} ${id}`) ?? shipped;
  return line.type === "run" ? faultInRun({ ...line, level }) : faultInReplay({ ...line, level });
}

/** Checks a stored record as if it were a line of a backup. */
export function faultsInRecord(record: Line, designs?: Designs): string[] {
  const { fault } = checkLine(JSON.stringify(record), designs);
  return fault ? [fault] : [];
}

/** Checks a stored run, with its level read from the same database. */
export async function faultsInStoredRun(
  store: Database,
  run: LineOf<"run" | "room-run">,
): Promise<string[]> {
  const level = await findRecord(store, levelIdOf(run.mode) ?? "");
  return faultsInRecord(run, new Map(level && [[`${level.game} ${level.id}`, level.design]]));
}

export function subjectOfLine(line: Line): string {
  if (line.type === "player" || line.type === "run" || line.type === "level") {
    return `${line.type} ${line.id}`;
  }
  if (line.type === "devices") return `player ${line.playerId}`;
  if (line.type === "report") return `report ${line.runId}`;
  if (line.type === "activity") return line.date;
  return `a ${line.type} line${"code" in line ? ` of room ${line.code}` : ""}`;
}

/** How many lines there are of each kind. */
export class LineCounts {
  private counts = new Map<Line["type"], number>();

  add(type: Line["type"]): void {
    this.counts.set(type, this.of(type) + 1);
  }

  of(type: Line["type"]): number {
    return this.counts.get(type) ?? 0;
  }

  /** What the end line must say. */
  get totals(): { players: number; runs: number; others: number } {
    const [players, runs] = [this.of("player"), this.of("run")];
    const all = this.counts.values().reduce((sum, count) => sum + count, 0);
    return { players, runs, others: all - players - runs - this.of("slow-burn") - this.of("end") };
  }
}

export async function* linesOfKind(
  store: Store,
  { type, list }: typeof LEVEL | typeof SITE_KINDS[number],
): AsyncGenerator<Line> {
  for await (const fields of list(store)) yield { type, ...fields } as Line;
}
