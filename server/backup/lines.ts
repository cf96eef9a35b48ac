// The lines of a backup, and what makes one sound. Each is a record in its feature's own schema. An
// export is held to this as well as a restore, so that a backup which was written without complaint
// can be restored.

import * as v from "valibot";
import { DateField, parse } from "../../protocol/fields.ts";
import { messageOf } from "../../protocol/problem.ts";
import { LogEntry, Report } from "../admin/records.ts";
import { Run } from "../boards/records.ts";
import { faultInRun } from "../boards/runs.ts";
import { Devices, Player } from "../identity/records.ts";
import { Member, Room, RoomRun } from "../rooms/records.ts";
import { faultInCourse, faultInReplay } from "../runs/faults.ts";
import { Secrets } from "../runs/records.ts";
import { CountField, HashField, MomentField, WordsField } from "../store/records.ts";
import { JOBS } from "../upkeep/jobs.ts";

/** Format 2 added rooms and the site's records, and format 3 heirs and unfinished jobs. */
export const EXPORT_FORMAT = 3;

function lineOf<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries });
}

const Line = v.variant("type", [
  lineOf("slow-burn", {
    format: v.picklist([1, 2, EXPORT_FORMAT], `this release reads formats up to ${EXPORT_FORMAT}`),
    secrets: Secrets,
  }),
  lineOf("player", Player.entries),
  lineOf("run", Run.entries),
  lineOf("room", Room.entries),
  lineOf("member", { code: Room.entries.code, ...Member.entries }),
  lineOf("room-run", RoomRun.entries),
  lineOf("device", { id: HashField, playerId: HashField }),
  lineOf("devices", { playerId: HashField, ...v.omit(Devices, ["link"]).entries }),
  lineOf("heir", { id: HashField, heirId: HashField }),
  lineOf("report", Report.entries),
  lineOf("deed", LogEntry.entries),
  lineOf("activity", { date: DateField, counts: v.record(WordsField, CountField) }),
  v.variant(
    "job",
    JOBS.flatMap(({ name, exported: input }) =>
      input ? [lineOf("job", { job: v.literal(name), input, at: MomentField })] : []
    ),
  ),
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

/** This also replays a run, which is most of the cost of a backup. */
export function checkLine(text: string): { line?: Line; fault?: string } {
  const { line, fault } = parseLine(text);
  if (line?.type === "room") return { line, fault: line.heats.map(faultInCourse).find(Boolean) };
  if (line?.type === "room-run") return { line, fault: faultInReplay(line) };
  return { line, fault: line?.type === "run" ? faultInRun(line) : fault };
}

/** For a record as it is stored. */
export function faultsInRecord(record: Line): string[] {
  const { fault } = checkLine(JSON.stringify(record));
  return fault ? [fault] : [];
}

export function subjectOfLine(line: Line): string {
  if (line.type === "player" || line.type === "run") return `${line.type} ${line.id}`;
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
