// Keeps open pages up to date. An instance polls the database for a room once a beat, however many
// are watching it. KV's own `watch` would miss other processes.

import { setTimeout as sleep } from "node:timers/promises";
import { levelIdOf } from "../../../game/modes.ts";
import { stageOf } from "../../../protocol/heats.ts";
import type { Audience, RoomEvent } from "../../../protocol/rooms.ts";
import { playerOfDevice } from "../../identity/player.ts";
import { playerKeys } from "../../identity/records.ts";
import { findLevels, type FoundLevel } from "../../levels/catalogue.ts";
import { BoundedMap } from "../../store/bounded-map.ts";
import { SharedReads } from "../../store/shared-reads.ts";
import { publishInRoom } from "../heats/runs.ts";
import { belongs, type Rooms } from "../rooms.ts";
import type { Snapshot } from "../snapshot.ts";
import { modesShown, runsFor, type Viewer, viewFor } from "./view.ts";

const MAX_ROOMS = 1000;
const BEAT_MS = 500;
/** A room in which nothing has changed for this long is polled only on every tenth beat. */
const QUIET_MS = 10 * 60_000;
const QUIET_BEATS = 10;
/** A member is told at once of what the host does, and of others' runs this often. */
const MEMBER_GAP_MS = 2000;
/** Proxies drop a connection that is silent, and a page takes silence for a lost network. */
const KEEP_ALIVE_MS = 15_000;
const LEVELS_MS = 30_000;
/** A stream ends after this long, so that the page reconnects and its cookie is checked again. */
const STREAM_LIFE_MS = 10 * 60_000;

export interface Watcher extends Viewer {
  deviceId: string;
  audience: Audience;
  /** Whether the watcher wants one event and no more. */
  once: boolean;
  hasLeft(): boolean;
}

interface LastRead {
  snapshot: Snapshot;
  changedAt: number;
  beats: number;
}

export class Feed {
  private beats = new Map<string, Promise<Snapshot | undefined>>();
  private lastReads = new BoundedMap<string, LastRead>(MAX_ROOMS);

  private relinks = new SharedReads(() => this.rooms.store.get(playerKeys.relinked()));

  constructor(private rooms: Rooms, private wait: (ms: number) => Promise<void> = sleep) {}

  /** Streams a room's events, until the room is gone or the watcher may no longer see it. */
  async *events(first: Snapshot, watcher: Watcher): AsyncGenerator<RoomEvent> {
    const { now } = this.rooms.store;
    const subscription = new Subscription(this.rooms, watcher);
    const startedAt = now();
    let spokeAt = startedAt;
    let snapshot = this.note(first);
    const isStillTheirs = this.deviceCheck(watcher);
    while (snapshot && belongs(snapshot, watcher.playerId) && !watcher.hasLeft()) {
      const news = await subscription.newsOf(snapshot, now());
      if (news || now() - spokeAt >= KEEP_ALIVE_MS) {
        if (!watcher.once && !await isStillTheirs()) return;
        spokeAt = now();
        yield { now: new Date(spokeAt).toISOString(), ...news };
      }
      if (watcher.once || now() - startedAt > STREAM_LIFE_MS) return;
      snapshot = await this.nextBeat(first.room.code);
    }
  }

  /** Marks a room as in use, so that it is polled on every beat again. */
  stir(code: string): void {
    const last = this.lastReads.get(code);
    if (last) last.changedAt = this.rooms.store.now();
  }

  /** Makes a check that a device has not been cut off. Its usual read is shared by all streams. */
  private deviceCheck({ deviceId, playerId }: Watcher): () => Promise<boolean> {
    let checked: string | null = null;
    return async () => {
      const { versionstamp } = await this.relinks.get("");
      if (versionstamp === checked) return true;
      checked = versionstamp;
      return await playerOfDevice(this.rooms.store, deviceId) === playerId;
    };
  }

  private nextBeat(code: string): Promise<Snapshot | undefined> {
    const beat = this.beats.get(code) ?? this.wait(BEAT_MS).then(async () => {
      const last = this.lastReads.get(code);
      const isQuiet = last && this.rooms.store.now() - last.changedAt > QUIET_MS;
      if (isQuiet && ++last.beats % QUIET_BEATS !== 0) return last.snapshot;
      return this.note(await this.rooms.find(code));
    }).finally(() => this.beats.delete(code));
    this.beats.set(code, beat);
    return beat;
  }

  private note(snapshot: Snapshot | undefined): Snapshot | undefined {
    if (snapshot && this.lastReads.get(snapshot.room.code)?.snapshot !== snapshot) {
      this.lastReads.set(snapshot.room.code, {
        snapshot,
        changedAt: this.rooms.store.now(),
        beats: 0,
      });
    }
    return snapshot;
  }
}

/** Tracks what one page has been sent, so that it is sent only what is new. */
class Subscription {
  private told?: { snapshot: Snapshot; programme: string; text: string; at: number };
  private sentRuns = new Set<string>();
  private sentLevels = new Map<string, FoundLevel["state"]>();

  constructor(private rooms: Rooms, private watcher: Watcher) {}

  async newsOf(snapshot: Snapshot, now: number): Promise<Omit<RoomEvent, "now"> | undefined> {
    const { told, watcher, watcher: { audience } } = this;
    const stages = snapshot.room.heats.map((heat) => stageOf(heat, now));
    // A level can be taken down with no change to the room, so a big screen asks now and then.
    const round = audience === "member" ? 0 : Math.floor(now / LEVELS_MS);
    const programme = `${snapshot.seen.versionstamp} ${stages} ${round}`;
    if (told?.programme === programme) {
      const mayWait = audience === "member" && !snapshot.room.friendly &&
        now - told.at < MEMBER_GAP_MS;
      if (mayWait || snapshot === told.snapshot) return undefined;
    }
    const room = await viewFor(snapshot, watcher, audience, now);
    const text = JSON.stringify(room);
    this.told = { snapshot, programme, text, at: now };
    const unsent = runsFor(room, audience, now).filter(({ runId }) => !this.sentRuns.has(runId));
    const levels = await this.unsentLevels(modesShown(room, audience, now));
    if (text === told?.text && unsent.length === 0 && !levels) return undefined;
    const runs = await Promise.all(unsent.map(async ({ runId, name }) => {
      this.sentRuns.add(runId);
      const run = await this.rooms.run(runId);
      return run ? [publishInRoom(run, name)] : [];
    }));
    return { room, runs: runs.flat(), levels };
  }

  private async unsentLevels(modes: string[]): Promise<RoomEvent["levels"]> {
    const asked = new Set(modes.flatMap((mode) => levelIdOf(mode) ?? [])).values()
      .filter((id) => this.watcher.audience !== "member" || !this.sentLevels.has(id));
    const news = (await findLevels(this.rooms.store, asked))
      .filter(({ record: { id }, state }) => this.sentLevels.get(id) !== state);
    for (const { record: { id }, state } of news) this.sentLevels.set(id, state);
    if (news.length === 0) return undefined;
    return Object.fromEntries(
      news.map(({ course, state }) => [course.mode, state === "hidden" ? null : course.level!]),
    );
  }
}
