// Rooms in a backup, in a restore and in a check of the database.

import { isDeepStrictEqual } from "node:util";
import { createArcade } from "../leaderboard/arcade.ts";
import { untilCommitted } from "../leaderboard/commits.ts";
import { isDatabaseFault } from "../leaderboard/failures.ts";
import type { Store } from "../leaderboard/store.ts";
import { Problem } from "../protocol/problem.ts";
import { addRoom, updateRoom } from "../rooms/hosting.ts";
import { nameKey, seatMember } from "../rooms/members.ts";
import { type Member, type Room, roomKeys, type RoomRun } from "../rooms/records.ts";
import { withRun } from "../rooms/results.ts";
import { Rooms } from "../rooms/rooms.ts";
import { addRoomRun, runsOfMember } from "../rooms/runs.ts";
import type { Line } from "./backup-lines.ts";
import { faultInReplay } from "./run-faults.ts";

export type RoomLine = Extract<Line, { code: string }>;

export function isRoomLine(line: Line): line is RoomLine {
  return "code" in line;
}

export async function* roomLines(store: Store): AsyncGenerator<RoomLine> {
  for await (const { value: room } of store.scan(roomKeys.room())) {
    const { code } = room;
    yield { type: "room", ...room };
    for (const { results: _, ...member } of await store.values(roomKeys.seat(code))) {
      yield { type: "member", code, ...member };
      for await (const run of runsOfMember(store, code, member.id)) {
        // Its heat may have been added since the room's line was written.
        if (room.heats.some(({ heat }) => heat === run.heat)) yield { type: "room-run", ...run };
      }
    }
  }
}

function isOfItsHeat({ heats }: Room, run: RoomRun): boolean {
  const heat = heats.find(({ heat }) => heat === run.heat);
  return (["game", "mode", "rulesVersion", "seed", "settings"] as const)
    .every((field) => isDeepStrictEqual(heat?.[field], run[field]));
}

/** Follows the lines of a file, and says when one is out of place. */
export class RoomOrder {
  private room?: Room;
  private member?: string;

  faultIn(line: RoomLine): string | undefined {
    if (line.type === "room") this.room = line;
    if (line.type === "member") this.member = line.id;
    if (line.code !== this.room?.code) return "it must follow its own room's line.";
    if (line.type !== "room-run") return undefined;
    if (line.member !== this.member) return "a run must follow its own member's line.";
    return isOfItsHeat(this.room, line) ? undefined : "the run is not of any heat of its room.";
  }
}

/** Adds what a room lacks, and leaves what it has. */
export class RoomRestorer {
  private rooms: Rooms;
  /** The codes of the rooms that are the very ones in the backup. */
  private restored = new Set<string>();
  /** Someone who has joined anew since the backup has another id in the room. */
  private memberIds = new Map<string, string>();

  constructor(
    private store: Store,
    private tally: { added: number; present: number; refused: string[] },
  ) {
    this.rooms = new Rooms(createArcade(store));
  }

  async restore(line: RoomLine): Promise<void> {
    try {
      if (line.type === "room") await this.restoreRoom(line);
      else if (!this.restored.has(line.code)) return;
      else if (line.type === "member") await this.restoreMember(line);
      else await this.restoreRun(line);
    } catch (error) {
      if (!(error instanceof Problem) || isDatabaseFault(error)) throw error;
      this.tally.refused.push(`a ${line.type} line of room ${line.code}: ${error.message}`);
    }
  }

  private async restoreRoom({ type: _, ...room }: RoomLine & { type: "room" }): Promise<void> {
    // It starts its idle time anew, or an old backup's rooms would be swept away at once.
    if (!await addRoom(this.store, { ...room, changedAt: this.rooms.arcade.now() })) {
      await updateRoom(this.rooms, room.code, ({ createdAt, heats, heatsMade }) => {
        if (createdAt !== room.createdAt) throw new Problem("malformed", "Another has its code.");
        const newer = room.heats.filter(({ heat }) => heat > heatsMade);
        return { heats: [...heats, ...newer], heatsMade: Math.max(heatsMade, room.heatsMade) };
      });
    }
    this.restored.add(room.code);
  }

  private async restoreMember(line: RoomLine & { type: "member" }): Promise<void> {
    const { type: _, code, ...about } = line;
    const member = { ...about, results: {} };
    const seated = await seatMember(this.rooms, code, member, { restoring: true });
    this.memberIds.set(line.id, seated.member.id);
  }

  private async restoreRun({ type: _, ...run }: RoomLine & { type: "room-run" }): Promise<void> {
    const member = this.memberIds.get(run.member);
    const created = await untilCommitted(async () => {
      const existing = await this.store.get(roomKeys.run(run.id));
      if (existing.value) return false;
      const { room, seats } = await this.rooms.read(run.code);
      const seat = seats.find(({ value }) => value.id === member);
      if (!seat || !isOfItsHeat(room, run)) {
        throw new Problem("not-found", "Its member or its heat is not in the room.");
      }
      return await addRoomRun(
        this.store,
        seat,
        { ...run, member: seat.value.id },
        (commit) => commit.check(existing),
      ) || undefined;
    });
    this.tally[created ? "added" : "present"]++;
  }
}

export async function faultsInRoom(
  store: Store,
  code: string,
  progress: (what: string) => void,
): Promise<string[]> {
  const { value: room } = await store.get(roomKeys.room(code));
  if (!room) return [];
  const faults: string[] = [];
  const hosting = await store.getMany(room.hosts.map((host) => roomKeys.hosting(host, code)));
  if (hosting.some(({ value }) => !value)) {
    faults.push("a host does not have it among their rooms.");
  }
  for (const { id, playerId, name, results } of await store.values(roomKeys.seat(code))) {
    const marks = await store.getMany([roomKeys.joined(playerId, code), await nameKey(code, name)]);
    if (marks.some(({ value }) => !value)) faults.push(`member ${id} is not wholly seated.`);
    const expected: Member["results"] = {};
    for await (const run of runsOfMember(store, code, id)) {
      progress("runs in rooms replayed");
      const fault = isOfItsHeat(room, run) ? faultInReplay(run) : "it is not of any heat.";
      if (fault) faults.push(`run ${run.id}: ${fault}`);
      else expected[run.heat] = withRun(expected[run.heat], run);
    }
    if (!isDeepStrictEqual(results, expected)) {
      faults.push(`the results of member ${id} are not what their runs make them.`);
    }
  }
  return faults;
}
