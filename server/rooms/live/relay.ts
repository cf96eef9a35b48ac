// One live round, as one process knows it. It passes moves on, and plays no part in the game until
// the end. Nobody waits for it: a page that hears late just goes back and plays on.

import { MAX_HANDS } from "../../../game/firebreak/crew/rules.ts";
import { type Round, toMs } from "../../../game/game.ts";
import { checksumOf, codeAt, isDone, mayFollow, type Move } from "../../../game/together/moves.ts";
import { byWorld, enteredAt, type Track } from "../../../game/together/tracks.ts";
import {
  AHEAD_TICKS,
  LATE_TICKS,
  LATEST_ENTRY_TICKS,
  tickAt,
} from "../../../protocol/live-clock.ts";
import type { Entrant, LiveNews } from "../../../protocol/live.ts";
import type { Count } from "../../store/news.ts";
import { SharedReads } from "../../store/shared-reads.ts";
import { inSlice } from "../../store/slices.ts";
import { teamOf } from "../members/teams.ts";
import type { LiveHeat, Member } from "../records.ts";
import { membersOf } from "../results/results.ts";
import { belongs, type Rooms, seatOf } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { MoveLog } from "./move-log.ts";
import { liveHeatIn, mergeTracks, readMoves, type RoundId, writeMoves } from "./moves.ts";
import { settleRound } from "./settling.ts";
import { judgeWorld, roundOf } from "./verdict.ts";

/** News repeats this much, since another process may have heard of a move sooner than this one. */
const OVERLAP_MS = 1500;
/** After the close, moves that are on their way have this long to be stored. */
const LAST_MOVES_MS = 1500;
/** After a restart or an outage, pages and other processes have this long to bring what they hold. */
const RECOVERY_MS = 4000;
/** So many moves fit into one value. */
const MOVES_AT_ONCE = 2000;
/** No socket outlasts the close by more than this, and no move is taken after it. */
const LISTENED_MS = 60_000;

export class Relay {
  /** Set once the moves that count are known for good. */
  isSealed = false;
  /** Set once the heat or its room has been deleted. */
  isGone = false;
  log = new MoveLog();
  private tracks = new Map<string, Track>();
  private unsaved: Track[] = [];
  private count?: Count;
  private round?: Round;
  private roster?: { of: Snapshot; size: number; entrants: Entrant[] };
  /** When each world is due to end, for as long as it has so many moves. */
  private endings = new Map<string, { moves: number; endsAt: number }>();
  private syncs = new SharedReads(() => this.syncNow());
  private id: RoundId;

  /** `steadySince` is when the process started, and later when the database last failed it. */
  constructor(
    private rooms: Rooms,
    private snapshot: Snapshot,
    private heat: LiveHeat,
    private steadySince: number,
  ) {
    this.id = { code: snapshot.room.code, id: heat.id! };
  }

  get now(): number {
    return this.rooms.store.now();
  }

  /** Stores what has been heard here, reads what has been heard elsewhere, and settles if it is time. */
  sync(): Promise<void> {
    return this.syncs.get("").catch((error) => {
      this.steadySince = this.now;
      throw error;
    });
  }

  isOpenTo(playerId: string): boolean {
    return !this.isGone && this.now < this.heat.closesAt! + LISTENED_MS &&
      belongs(this.snapshot, playerId);
  }

  /** Takes a player's own moves, and returns the ticks of those that do not count. */
  hear(playerId: string, moves: Move[]): number[] {
    const member = seatOf(this.snapshot, playerId)?.value;
    return moves.filter((move) => !member || !this.take(member, move)).map(([tick]) => tick);
  }

  newsSince(time: number): LiveNews {
    return {
      now: this.now,
      seed: this.heat.seed,
      entrants: this.entrants,
      moves: this.log.since(this.isSealed ? 0 : time - OVERLAP_MS),
      isSealed: this.isSealed || undefined,
    };
  }

  get checksum(): number {
    return checksumOf(Array.from(this.tracks.values(), ({ moves }) => moves));
  }

  /** It is the same list for as long as nothing in it has changed. */
  get entrants(): Entrant[] {
    const { snapshot, tracks, roster } = this;
    if (roster?.of === snapshot && roster.size === tracks.size) return roster.entrants;
    const members = membersOf(snapshot);
    const entrants = Array.from(tracks.values(), ({ member, crew }) => {
      const colour = members.findIndex(({ id, banned }) => id === member && !banned);
      const team = snapshot.room.teams?.findLast(({ id }) => id === crew)?.name;
      return { member, name: members[colour]?.name ?? "", colour, crew, team };
    });
    const isSame = JSON.stringify(entrants) === JSON.stringify(roster?.entrants);
    this.roster = {
      of: snapshot,
      size: tracks.size,
      entrants: isSame ? roster!.entrants : entrants,
    };
    return this.roster.entrants;
  }

  /** After a restart or an outage, which is no player's fault, no move is late for a while. */
  private get fixedUntil(): number {
    const isNew = this.now - this.steadySince < toMs(LATE_TICKS);
    return isNew ? -Infinity : tickAt(this.heat, this.now) - LATE_TICKS;
  }

  private take(member: Member, move: Move): boolean {
    const [{ heat, snapshot: { room } }, [tick]] = [this, move];
    const track = this.tracks.get(member.id);
    if (track && codeAt(track.moves, tick) !== undefined) return true;
    const isTimely = this.now < heat.closesAt! + LISTENED_MS && tick >= this.fixedUntil &&
      tick <= tickAt(heat, this.now) + AHEAD_TICKS;
    if (heat.round || member.banned || !isTimely || !mayFollow(track?.moves ?? [], move)) {
      return false;
    }
    const crew = track?.crew ?? (heat.crew && teamOf(room, member)?.id) ?? 0;
    if (!track && !this.mayEnter(crew, tick)) return false;
    // A parsed list has room to grow, which would triple what a move takes.
    const piece: Track = { member: member.id, crew, moves: [[tick, move[1]]] };
    this.learn([piece]);
    this.unsaved.push(piece);
    return true;
  }

  private mayEnter(crew: number, tick: number): boolean {
    const tracks = [...this.tracks.values()];
    if (this.heat.crew) return tracks.filter((other) => other.crew === crew).length < MAX_HANDS;
    return tick <= Math.min(...tracks.map(enteredAt)) + LATEST_ENTRY_TICKS + AHEAD_TICKS;
  }

  private learn(pieces: Track[]): void {
    const at = this.now;
    for (const { member, moves } of mergeTracks(this.tracks, pieces)) {
      for (const move of moves) this.log.add(at, member, move);
    }
  }

  private async syncNow(): Promise<void> {
    await this.save();
    await this.read();
    if (this.isGone || this.heat.round === "stored") return;
    if (!this.heat.round && !await this.isOver()) return;
    await this.save();
    await settleRound(this.rooms, this.id);
    await this.read();
  }

  private async save(): Promise<void> {
    for (let left = this.unsaved.length; left > 0; left -= MOVES_AT_ONCE) {
      const [pieces, tracks] = [this.unsaved.slice(0, MOVES_AT_ONCE), new Map<string, Track>()];
      mergeTracks(tracks, pieces);
      await writeMoves(this.rooms, this.id, [...tracks.values()]);
      this.unsaved.splice(0, pieces.length);
    }
  }

  private async read(): Promise<void> {
    const snapshot = await this.rooms.find(this.id.code);
    const heat = snapshot && liveHeatIn(snapshot.room, this.id.id);
    if (!heat) return void (this.isGone = true);
    [this.snapshot, this.heat] = [snapshot, heat];
    if (this.isSealed) return;
    const { tracks, count } = await readMoves(
      this.rooms.store,
      this.id,
      heat.round ? undefined : this.count,
    );
    if (heat.round) {
      // What was heard here and not stored before the seal does not count.
      [this.tracks, this.log, this.roster, this.isSealed] = [
        new Map(),
        new MoveLog(),
        undefined,
        true,
      ];
    }
    this.count = count;
    this.learn(tracks);
  }

  /** Whether the time is up, or everyone has either finished or been silent well past their end. */
  private async isOver(): Promise<boolean> {
    const { heat, now, fixedUntil } = this;
    if (now < this.steadySince + RECOVERY_MS) return false;
    if (now > heat.closesAt! + LAST_MOVES_MS) return true;
    const playing = this.entrants.filter(({ name }) => name).map(({ member }) =>
      this.tracks.get(member)!
    );
    const mayYetCome = playing.length < this.snapshot.seats.length &&
      tickAt(heat, now) < LATEST_ENTRY_TICKS;
    if (mayYetCome) return false;
    const awaited = playing.filter(({ moves }) => !isDone(moves));
    if (playing.length === 0 || awaited.some(({ moves }) => moves.at(-1)![0] >= fixedUntil)) {
      return false;
    }
    for (const world of byWorld([...this.tracks.values()], !!heat.crew)) {
      if (world.some((track) => awaited.includes(track)) && await this.endOf(world) >= fixedUntil) {
        return false;
      }
    }
    return true;
  }

  private async endOf(world: Track[]): Promise<number> {
    const [{ member }, moves] = [world[0], world.reduce((sum, { moves }) => sum + moves.length, 0)];
    if (this.endings.get(member)?.moves !== moves) {
      const round = this.round ??= await roundOf(this.rooms.store, this.heat);
      const { endsAt } = await inSlice(() => judgeWorld(this.heat, round, world));
      this.endings.set(member, { moves, endsAt });
    }
    return this.endings.get(member)!.endsAt;
  }
}
