// The real client against the real handler, on a clock that jumps. Twenty minutes take about one.

import { setImmediate } from "node:timers/promises";
import type { KeyValueStorage, Platform } from "../../client/platform.ts";
import type { Session } from "../../client/play/session.ts";
import type { Inputs } from "../../game/replay.ts";
import { Feed } from "../../server/rooms/views/feed.ts";
import { inSlice } from "../../server/store/slices.ts";
import { TICK_MS } from "./driver.ts";
import type { LocalServer } from "./local.ts";
import type { Meter } from "./metered-kv.ts";
import { propsIn } from "./props.ts";
import { scoringRun } from "./visitor.ts";

export const STEP_MS = 500;
const FRAME_MS = 100;
/** A player looks at each result for this long. */
const REST_MS = 2000;

export class Simulation {
  requests = 0;
  private inFlight = 0;
  private sleepers: (() => void)[] = [];

  constructor(readonly server: LocalServer, private meter: Meter) {
    const wait = () => new Promise<void>((wake) => this.sleepers.push(wake));
    server.site.feed = new Feed(server.site.rooms, wait);
  }

  /** A browser with a cookie and storage of its own. */
  device(cookie = ""): Platform & { frameMs: number } {
    const items = new Map<string, string>();
    const storage = (): KeyValueStorage => ({
      length: items.size,
      key: (i) => [...items.keys()][i],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
    });
    const device = {
      frameMs: 0,
      now: this.server.site.arcade.now,
      frameNow: () => device.frameMs,
      random: Math.random,
      go() {},
      storage,
      fetch: async (path: string, { method, body, headers }: RequestInit) => {
        this.requests++;
        this.inFlight++;
        const init = { method, body, headers: { ...headers, cookie } };
        const response = await this.server.handle(new Request(this.server.url + path, init));
        this.inFlight--;
        cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
        return response;
      },
    };
    return device;
  }

  /** Loads a page and the files that it names and that are not `cached`. Returns its last island's props. */
  async load<Props>(device: Platform, path: string, cached = new Set<string>()): Promise<Props> {
    const html = await (await device.fetch(path, {})).text();
    for (const [, file] of html.matchAll(/<(?:link|script)[^>]* (?:href|src)="(\/[^"]+)"/g)) {
      if (!cached.has(file)) await (await device.fetch(file, {})).body?.cancel();
      cached.add(file);
    }
    return propsIn(html);
  }

  /** Lets half a second pass, calls `beat`, and waits for all that follows from it. */
  async step(beat: () => void): Promise<void> {
    this.server.pass(STEP_MS);
    for (const wake of this.sleepers.splice(0)) wake();
    beat();
    for (let quiet = 0, calls = -1; quiet < 4; calls = this.meter.calls) {
      let areSlicesDone = false;
      inSlice(() => areSlicesDone = true);
      await setImmediate();
      quiet = areSlicesDone && this.inFlight + this.meter.out === 0 && calls === this.meter.calls
        ? quiet + 1
        : 0;
    }
  }
}

/** Plays round after round in a session, with the keys of a middling bot. */
export class Hands {
  rounds = 0;
  private round = { startMs: 0, inputs: [] as Inputs };
  private restedMs = 0;

  constructor(private device: { frameMs: number }) {}

  /** Plays for one step. Between rounds, it starts another only if it `may`. */
  play(session: Session, may = true): void {
    const { device } = this;
    if (!session.isPlaying()) {
      this.restedMs += STEP_MS;
      if (!may || this.restedMs < REST_MS) return;
      session.controls.releaseAll();
      session.onCommand("restart");
      const { inputs } = scoringRun(session.course.game.id, session.deal.value.round);
      this.round = { startMs: device.frameMs, inputs };
      this.restedMs = 0;
      this.rounds++;
    }
    const { startMs, inputs } = this.round;
    for (let frame = 0; frame < STEP_MS / FRAME_MS; frame++) {
      const ms = device.frameMs + FRAME_MS;
      while (inputs.length > 0 && startMs + (inputs[0][0] + 0.5) * TICK_MS < ms) {
        const [tick, held] = inputs.shift()!;
        device.frameMs = startMs + (tick + 0.5) * TICK_MS;
        session.controls.hold("keys", held);
      }
      device.frameMs = ms;
      session.frame(ms);
    }
  }
}
