import { Problem } from "../../protocol/problem.ts";
import { currentIdOf } from "../identity/player.ts";
import { isProfane } from "../identity/profanity.ts";
import { withCups } from "../rooms/cups.ts";
import { keepPilots } from "../rooms/hand-ins.ts";
import { isOfItsHeat } from "../rooms/heats.ts";
import { isCodeTaken, writeRoom } from "../rooms/hosting.ts";
import { seatMember } from "../rooms/members.ts";
import { type Member, type Room, roomKeys, roomSubject } from "../rooms/records.ts";
import { noSuchRoom, readSeats } from "../rooms/rooms.ts";
import { addRoomRuns } from "../rooms/runs.ts";
import { recordFingerprints } from "../runs/fingerprints.ts";
import { waitForJobs } from "../store/jobs.ts";
import type { Key, Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import { sameHeatIn, withLackingHeats } from "./lacking-heats.ts";
import type { LineOf } from "./lines.ts";
import type { Restored } from "./progress.ts";

/** Adds what a room lacks, and leaves what it has. */
export class RoomRestorer {
  /** The room that the lines are of, if it could be restored. */
  private room?: Room;
  /** The number that each of the backup's heats has in that room. */
  private heatNumbers = new Map<number, number | undefined>();
  /** Its seats are read once, since reading them for each line would take time in their square. */
  private seats: Pick<Stored<Member>, "key" | "value">[] = [];
  /** By the id in the backup. Someone who has joined anew or merged since has another now. */
  private seatKeys = new Map<string, Key<Member>>();

  constructor(private store: Store, private result: Restored) {}

  async addRoom({ type: _, ...line }: LineOf<"room">): Promise<void> {
    const backedUp = withCups(line);
    const { code } = backedUp;
    this.room = undefined;
    this.seatKeys.clear();
    const title = isProfane(backedUp.title) ? `Room ${code}` : backedUp.title;
    const hosts = await Promise.all(backedUp.hosts.map((id) => currentIdOf(this.store, id)));
    this.room = await this.store.transact(AS_SERVER, async (tx) => {
      await waitForJobs(tx, roomSubject(code));
      const known = await tx.get(roomKeys.room(code));
      if (known ? known.createdAt !== backedUp.createdAt : await isCodeTaken(tx, code)) {
        throw new Problem("malformed", "Another has its code.");
      }
      const room = known
        ? withLackingHeats(known, backedUp)
        : { ...backedUp, title, hosts: [...new Set(hosts)] };
      // It starts its idle time anew, or an old backup's rooms would be swept away at once.
      return await writeRoom(tx, { ...room, changedAt: tx.now });
    });
    this.heatNumbers = new Map(
      backedUp.heats.map((heat) => [heat.heat, sameHeatIn(this.room!, heat)?.heat]),
    );
    if (title !== backedUp.title && this.room.title === title) {
      this.result.refused.push(
        `room ${code}: its title reads as profanity, and is now "${title}".`,
      );
    }
    this.seats = await readSeats(this.store, code);
  }

  async addMember({ type: _, code, ...backedUp }: LineOf<"member">): Promise<void> {
    if (code !== this.room?.code) return;
    const playerId = await currentIdOf(this.store, backedUp.playerId);
    const claim = backedUp.claim &&
      { ...backedUp.claim, playerId: await currentIdOf(this.store, backedUp.claim.playerId) };
    const find = () =>
      this.seats.find(({ value }) => value.id === backedUp.id) ??
        this.seats.find(({ value }) => value.playerId === playerId);
    let tries = 0;
    const seat = await this.store.transact(AS_SERVER, async (tx) => {
      const [room, hasJoined] = await tx
        .getMany([roomKeys.room(code), roomKeys.joined(playerId, code)]);
      if (!room) throw noSuchRoom();
      // Either shows that someone has joined since the seats were read.
      if (tries++ > 0 || (hasJoined && !find())) this.seats = await readSeats(this.store, code);
      const value = { ...backedUp, playerId, claim, results: {} };
      return find() ?? { key: await seatMember(tx, code, this.seats, value), value };
    });
    if (!this.seats.includes(seat)) this.seats.push(seat);
    this.seatKeys.set(backedUp.id, seat.key);
  }

  async addPilot({ type: _, ...backedUp }: LineOf<"pilot">): Promise<void> {
    if (backedUp.code !== this.room?.code) return;
    const pilot = { ...backedUp, heat: this.heatNumbers.get(backedUp.heat) ?? 0 };
    if (!isOfItsHeat(this.room, pilot)) {
      throw new Problem("not-found", "Its heat is not in the room.");
    }
    await this.store.transact(
      AS_SERVER,
      async (tx) => keepPilots(tx, await this.seatOf(pilot.member), [pilot]),
    );
  }

  /** They are one member's. */
  async addRuns(lines: LineOf<"room-run">[]): Promise<void> {
    const { room, store, result } = this;
    if (lines[0].code !== room?.code) return;
    const { fit = [], stray = [] } = Object.groupBy(
      lines.map((run) => ({ ...run, heat: this.heatNumbers.get(run.heat) ?? 0 })),
      (run) => isOfItsHeat(room, run) ? "fit" : "stray",
    );
    for (const { id } of stray) {
      result.refused.push(`run ${id}: its heat is not in room ${room.code}.`);
    }
    const counts = await store.transactInBatches(AS_SERVER, fit, async (tx, batch) => {
      const seat = await this.seatOf(lines[0].member);
      const stored = await tx.getUnder(seat.key, batch.map(({ id }) => roomKeys.run(id)));
      const { id: member, playerId } = seat.value;
      const runs = batch.filter((_, i) => !stored[i]).map(({ type: _, ...run }) => ({
        ...run,
        member,
      }));
      if (runs.length > 0) addRoomRuns(tx, seat, runs);
      await recordFingerprints(tx, runs.map((run) => ({ ...run, playerId })));
      return runs.length;
    });
    const added = counts.reduce((sum, count) => sum + count, 0);
    result.added += added;
    result.present += fit.length - added;
  }

  /** Takes the member's id in the backup. */
  private async seatOf(id: string): Promise<Stored<Member>> {
    const key = this.seatKeys.get(id);
    const seat = key && await this.store.get(key);
    if (!seat?.value || seat.value.id !== this.seats.find((each) => each.key === key)?.value.id) {
      throw new Problem("not-found", "Its member is not in the room.");
    }
    return seat;
  }
}
