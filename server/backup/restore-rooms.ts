import { isDeepStrictEqual } from "node:util";
import { detailsOf } from "../../protocol/member-details.ts";
import { Problem } from "../../protocol/problem.ts";
import { currentIdOf, hasErasedSince } from "../identity/player.ts";
import { isProfane } from "../identity/profanity.ts";
import { playerKeys } from "../identity/records.ts";
import { keepPilots } from "../rooms/bots/hand-ins.ts";
import { withCups } from "../rooms/heats/cups.ts";
import { isOfItsHeat } from "../rooms/heats/heats.ts";
import { addRoomRuns } from "../rooms/heats/runs.ts";
import { isCodeTaken, refuseIfFull, writeRoom } from "../rooms/hosting.ts";
import { MIRROR_BAN } from "../rooms/members/bans.ts";
import { freeName, seatMember } from "../rooms/members/members.ts";
import { writeSeat } from "../rooms/members/seats.ts";
import {
  type Departure,
  type Member,
  type Room,
  roomKeys,
  roomSubject,
  withoutBlanks,
} from "../rooms/records.ts";
import { settle } from "../rooms/results/finals.ts";
import { noSuchRoom } from "../rooms/rooms.ts";
import { readSeats } from "../rooms/snapshot.ts";
import { recordFingerprints } from "../runs/fingerprints.ts";
import { startJob, waitForJobs } from "../store/jobs.ts";
import type { Key, Stored } from "../store/keys.ts";
import { AS_SERVER, type Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import { sameHeatIn, withLackingHeats } from "./lacking-heats.ts";
import type { LineOf } from "./lines.ts";
import type { Restored } from "./progress.ts";
import { restoreReview, restoreTask } from "./restore-class.ts";
import { ResultRestorer } from "./restore-results.ts";

function renamedText(code: string, old: Member, { name }: Member): string {
  return `room ${code}: another member has the name "${old.name}", so this one is back as "${name}". ` +
    "If they are one person, a host can join the two seats.";
}

/** Restores rooms line by line: adds what a room lacks, and leaves what it has. */
export class RoomRestorer {
  /** The room whose lines are being read, if it could be restored. */
  private room?: Room;
  /** When that room had last been changed, by the backup. */
  private changedAt = 0;
  /** The number that each of the backup's heats has in that room. */
  private heatNumbers = new Map<number, number | undefined>();
  /** The room's seats, read once: reading them for each line would take quadratic time. */
  private seats: Pick<Stored<Member>, "key" | "value">[] = [];
  /** Seats by the member's id in the backup. Someone who has rejoined or merged has another id. */
  private seatKeys = new Map<string, Key<Member>>();

  private results?: ResultRestorer;
  /** The backup's id of a member whose lines are skipped, since they left or erased their data. */
  private erased?: string;

  constructor(private store: Store, private result: Restored) {}

  async addRoom({ type: _, ...line }: LineOf<"room">): Promise<void> {
    await this.finishRoom();
    const backedUp = withCups(line);
    const { code } = backedUp;
    const title = isProfane(backedUp.title) ? `Room ${code}` : backedUp.title;
    const hosts =
      (await Promise.all(backedUp.hosts.map((id) => this.playerNow(id, line.createdAt))))
        .filter((id) => id !== undefined);
    await settle(this.store, code);
    const { room, known } = await this.store.transact(AS_SERVER, async (tx) => {
      await waitForJobs(tx, roomSubject(code));
      const known = await tx.get(roomKeys.room(code));
      if (known ? known.createdAt !== backedUp.createdAt : await isCodeTaken(tx, code)) {
        throw new Problem("malformed", "Another has its code.");
      }
      if (!known && hosts.length === 0) {
        throw new Problem("removed", "It went with its last host, who has erased their data.");
      }
      const room = known
        ? { ...withLackingHeats(known, backedUp), teaching: known.teaching ?? backedUp.teaching }
        : { ...backedUp, title, hosts: [...new Set(hosts)] };
      refuseIfFull(room);
      return { room: await writeRoom(tx, room), known };
    });
    this.room = room;
    this.changedAt = backedUp.changedAt;
    this.result.count("room", known ? 0 : 1);
    this.result.count("heat", room.heats.length - (known?.heats.length ?? 0));
    this.heatNumbers = new Map(
      backedUp.heats.map((heat) => [heat.heat, sameHeatIn(room, heat)?.heat]),
    );
    if (title !== backedUp.title && room.title === title) {
      this.result.refused.push(
        `room ${code}: its title reads as profanity, and is now "${title}".`,
      );
    }
    this.seats = await readSeats(this.store, code);
    this.results = await ResultRestorer.open(this.store, code);
  }

  /** Call this after the last line of a room. */
  async finishRoom(): Promise<void> {
    const { room, store } = this;
    this.room = undefined;
    this.seatKeys.clear();
    if (!room) return;
    await this.results?.finish();
    const members = this.seats.map(({ value }) => value);
    const players = await store.getMany(members.map(({ playerId }) => playerKeys.player(playerId)));
    for (const [i, { playerId, banned }] of members.entries()) {
      if (!banned === !players[i].value?.banned) continue;
      await store.transact(AS_SERVER, (tx) => startJob(tx, MIRROR_BAN, { playerId }));
    }
  }

  async addTask({ type: _, ...task }: LineOf<"task">): Promise<void> {
    if (task.code === this.room?.code) {
      this.result.count("task", await restoreTask(this.store, task, this.changedAt));
    }
  }

  async addReview({ type: _, ...review }: LineOf<"review">): Promise<void> {
    if (review.code !== this.room?.code) return;
    if (review.member === this.erased) return void this.result.erased++;
    this.result.count(
      "review",
      await restoreReview(this.store, review, () => this.seatOf(review.member)),
    );
  }

  async addFinal({ type: _, ...final }: LineOf<"final">): Promise<void> {
    const heat = this.heatNumbers.get(final.heat);
    if (final.code === this.room?.code && heat) await this.results!.addFinal({ ...final, heat });
  }

  async addCrew({ type: _, ...round }: LineOf<"crew">): Promise<void> {
    const heat = this.heatNumbers.get(round.heat);
    if (round.code !== this.room?.code || !heat) return;
    const key = roomKeys.crew(round.code, heat, round.id);
    await this.store.transact(AS_SERVER, async (tx) => {
      if (!await tx.get(key)) tx.set(key, { ...round, heat });
    });
  }

  async addDeparture({ type: _, ...departure }: LineOf<"departure">): Promise<void> {
    const isSeated = this.seats.some(({ value }) => value.id === departure.member);
    if (departure.code === this.room?.code && !isSeated) {
      await this.results!.addDeparture(departure);
    }
  }

  async addMember({ type: _, code, ...backedUp }: LineOf<"member">): Promise<void> {
    if (code !== this.room?.code) return;
    const { id, how } = this.fateOf(backedUp.id);
    const playerId = await this.playerNow(backedUp.playerId, backedUp.joinedAt);
    const isSeated = this.seats.some(({ value }) => value.id === id);
    this.erased = !isSeated && (!playerId || how === "left") ? backedUp.id : undefined;
    if (this.erased) return void this.result.erased++;
    const claimant = backedUp.claim && await this.playerNow(backedUp.claim.playerId);
    const claim = claimant ? { ...backedUp.claim!, playerId: claimant } : undefined;
    // A player who has been merged since has not agreed to a card.
    const card = playerId === backedUp.playerId ? backedUp.card : undefined;
    const find = () =>
      this.seats.find(({ value }) => value.id === id) ??
        this.seats.find(({ value }) => value.playerId === playerId);
    const value = {
      ...backedUp,
      id,
      playerId: playerId ?? backedUp.playerId,
      claim,
      card,
      results: {},
    };
    let tries = 0;
    const seat = await this.store.transact(AS_SERVER, async (tx) => {
      const [room, hasJoined] = await tx
        .getMany([roomKeys.room(code), roomKeys.joined(value.playerId, code)]);
      if (!room) throw noSuchRoom();
      // A retry, or a membership with no known seat, means that the cached seats are stale.
      if (tries++ > 0 || (hasJoined && !find())) this.seats = await readSeats(this.store, code);
      const known = find();
      if (known) return known;
      const named = { ...value, name: await freeName(tx, code, value.name) };
      return { key: await seatMember(tx, code, this.seats, named), value: named };
    });
    if (!this.seats.includes(seat)) {
      this.seats.push(seat);
      this.result.count("member");
      if (seat.value.name !== value.name) {
        this.result.refused.push(renamedText(code, value, seat.value));
      }
    }
    this.seatKeys.set(backedUp.id, seat.key);
    if (seat.value.id === backedUp.id) return;
    await this.results!.movePlaces(backedUp.id, seat.value.id);
    if (seat.value.id !== id) await this.completeSeat(backedUp.id, value);
  }

  /** Gives someone who has rejoined the details and the card that their new seat lacks. */
  private completeSeat(backedUpId: string, old: Member): Promise<void> {
    return this.store.transact(AS_SERVER, async (tx) => {
      const seat = await this.seatOf(backedUpId);
      const own = seat.value;
      const whole = withoutBlanks({
        ...own,
        ...detailsOf(own, old),
        ...!own.card && old.card && { card: old.card, agreedAt: old.agreedAt },
      });
      if (own.playerId === old.playerId && !isDeepStrictEqual(whole, own)) {
        writeSeat(tx, seat, whole);
      }
    });
  }

  async addPilot({ type: _, ...backedUp }: LineOf<"pilot">): Promise<void> {
    if (backedUp.code !== this.room?.code) return;
    if (backedUp.member === this.erased) return void this.result.erased++;
    const pilot = { ...backedUp, heat: this.heatNumbers.get(backedUp.heat) ?? 0 };
    if (!isOfItsHeat(this.room, pilot)) {
      throw new Problem("not-found", "Its heat is not in the room.");
    }
    const keep = async (tx: Transaction) =>
      keepPilots(tx, await this.seatOf(pilot.member), [pilot]);
    this.result.count("pilot", await this.store.transact(AS_SERVER, keep));
  }

  /** Restores one member's runs. */
  async addRuns(lines: LineOf<"room-run">[]): Promise<void> {
    const { room, store, result } = this;
    const [{ code, member: backedUpId }] = lines;
    if (code !== room?.code) return;
    if (backedUpId === this.erased) return void (result.erased += lines.length);
    const { fit = [], stray = [] } = Object.groupBy(
      lines.map((run) => ({ ...run, heat: this.heatNumbers.get(run.heat) ?? 0 })),
      (run) => isOfItsHeat(room, run) ? "fit" : "stray",
    );
    for (const { id } of stray) {
      result.refused.push(`run ${id}: its heat is not in room ${room.code}.`);
    }
    const batches = await store.transactInBatches(AS_SERVER, fit, async (tx, batch) => {
      const seat = await this.seatOf(backedUpId);
      const stored = await tx.getUnder(seat.key, batch.map(({ id }) => roomKeys.run(id)));
      const { id: member, playerId } = seat.value;
      const runs = batch.filter((_, i) => !stored[i]).map(({ type: _, ...run }) => ({
        ...run,
        member,
      }));
      if (runs.length > 0) addRoomRuns(tx, seat, runs);
      await recordFingerprints(tx, runs.map((run) => ({ ...run, playerId })));
      return runs;
    });
    const added = batches.flat();
    for (const { heat, member } of added) this.results!.noteRun(heat, member, backedUpId);
    result.count("run", added.length);
    result.present += fit.length - added.length;
  }

  /** A player's current id, or undefined if they have erased their data since `at`. */
  private async playerNow(id: string, at?: number): Promise<string | undefined> {
    return await hasErasedSince(this.store, id, at) ? undefined : await currentIdOf(this.store, id);
  }

  /** Follows a seat through those that it has been joined to, and says how the last one ended. */
  private fateOf(first: string): { id: string; how?: Departure["how"] } {
    const ids = new Set([first]);
    for (const id of ids) ids.add(this.results!.departures.get(id)?.heir ?? id);
    const id = [...ids].at(-1)!;
    return { id, how: this.results!.departures.get(id)?.how };
  }

  /** Reads a member's seat, given their id in the backup. */
  private async seatOf(id: string): Promise<Stored<Member>> {
    const key = this.seatKeys.get(id);
    const seat = key && await this.store.get(key);
    if (!seat?.value || seat.value.id !== this.seats.find((each) => each.key === key)?.value.id) {
      throw new Problem("not-found", "Its member is not in the room.");
    }
    return seat;
  }
}
