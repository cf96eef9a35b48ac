// What pupils who sign in by card and then type in the lab cost a host, under the default limits.

import { Workbook } from "../../client/lab/workbook.ts";
import type { Platform } from "../../client/platform.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import type { Owner } from "../../client/work/connect.ts";
import { Work } from "../../client/work/work.ts";
import { ROOM_LIMITS } from "../../protocol/heats.ts";
import { pages } from "../../protocol/paths.ts";
import type { Card } from "../../protocol/rooms.ts";
import type { Meter } from "../rig/metered-kv.ts";
import { botName, lessonSolution, TestRoom } from "../rig/room.ts";
import { type Simulation, STEP_MS } from "../rig/simulation.ts";
import { type Row, units, whole } from "./row.ts";

const MINUTE_MS = 60_000;
const RUN_EVERY_MS = 30_000;
const MOST_REQUESTS = 400;
const SOURCE = lessonSolution("lander", 6);

/** One who types without a pause, and presses Run twice a minute. */
class Pupil {
  refusals = 0;
  private device: Platform;
  private lab?: { player: PlayerSync; book: Workbook };

  constructor(private simulation: Simulation) {
    const device = simulation.device();
    const fetch: Platform["fetch"] = async (...asked) => {
      const response = await device.fetch(...asked);
      if (response.status >= 400) this.refusals++;
      return response;
    };
    this.device = { ...device, fetch };
  }

  /** Their browser has been wiped, so it fetches every file. */
  async signIn({ code }: Card): Promise<void> {
    const [{ device, simulation }, cached] = [this, new Set<string>()];
    const send = (fields: Record<string, string>) =>
      device.fetch(pages.link(), { method: "POST", body: new URLSearchParams(fields) });
    await simulation.load(device, pages.link(), cached);
    await send({ code });
    const { headers } = await send({ code, choice: "card" });
    await simulation.load(device, headers.get("location")!, cached);
    const { owner, now } = await simulation.load<{ owner: Owner; now: number }>(
      device,
      "/lab/lander",
      cached,
    );
    const work = new Work(device, owner.playerId);
    const book = new Workbook(work, device.now, {
      game: "lander",
      language: "javascript",
      starter: "",
    });
    this.lab = { player: new PlayerSync(device, { now }), book };
    work.recheck();
  }

  type(ms: number): void {
    const { book, player } = this.lab!;
    book.type(`${SOURCE}// ${ms}`);
    if (ms % RUN_EVERY_MS === 0) book.saveVersion("Run", true);
    book.work.tend();
    player.tend();
  }

  leave(): Promise<boolean> {
    return this.lab!.book.work.flush();
  }
}

/** They arrive evenly over a minute. Returns how many requests were refused, or pupils left unsaved. */
async function lesson(simulation: Simulation, size: number, minutes: number): Promise<number> {
  const room = await TestRoom.open(simulation.server);
  const members = Array.from({ length: size }, (_, i) => ({ name: botName(i) }));
  const cards = (await room.host.send(`${room.path}/register`, { members })).json.cards as Card[];
  const pupils: Pupil[] = [];
  for (let ms = 0; ms < (1 + minutes) * MINUTE_MS; ms += STEP_MS) {
    for (const card of cards.slice(pupils.length, Math.floor(size * (ms + STEP_MS) / MINUTE_MS))) {
      pupils.push(new Pupil(simulation));
      await pupils.at(-1)!.signIn(card);
    }
    await simulation.step(() => pupils.forEach((pupil) => pupil.type(ms)));
  }
  const saved = await Promise.all(pupils.map((pupil) => pupil.leave()));
  return pupils.reduce((sum, { refusals }) => sum + refusals, size - saved.filter(Boolean).length);
}

export async function largestClass(simulation: Simulation): Promise<Row> {
  const refused = await lesson(simulation, ROOM_LIMITS.members, 10);
  return {
    what: `${ROOM_LIMITS.members} pupils at one address sign in within a minute, and type for ten`,
    ours: `${whole(simulation.requests)} requests`,
    baseline: "",
    result: `${refused} refused`,
    target: "none refused",
    met: refused === 0,
  };
}

export async function labHour(simulation: Simulation, meter: Meter): Promise<Row> {
  const refused = await lesson(simulation, 1, 60);
  return {
    what: "A pupil's hour in the lab, with signing in",
    ours: `${whole(simulation.requests)} requests, ${whole(meter.calls)} KV calls`,
    baseline: "",
    result: units(meter),
    target: `${MOST_REQUESTS} requests`,
    met: refused === 0 && simulation.requests <= MOST_REQUESTS,
  };
}
