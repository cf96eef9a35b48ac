// What play costs a host, in requests and in Deno KV's units. These are counts, and not times.

import { BoardWatch } from "../../client/page/board-watch.ts";
import { Session } from "../../client/play/session.ts";
import type { Setup } from "../../client/play/setup.ts";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { RoomSeat } from "../../client/rooms/room-seat.ts";
import { RoomWatch } from "../../client/rooms/room-watch.ts";
import { ServerClock } from "../../client/server-clock.ts";
import { VIEWS } from "../../components/games/all-views.ts";
import type { RoomProps } from "../../components/rooms/parts.tsx";
import type { SeatProps } from "../../components/rooms/seat/Seat.tsx";
import { GAME_IDS } from "../../game/registry.ts";
import { heatsAt } from "../../protocol/heats.ts";
import { files, pages, roomPages } from "../../protocol/paths.ts";
import type { Assets } from "../../server/standalone/assets.ts";
import { buildAssets } from "../../server/standalone/bundle.ts";
import { startLocal } from "../rig/local.ts";
import { type Meter, meteredKv } from "../rig/metered-kv.ts";
import { botName, TestRoom } from "../rig/room.ts";
import { Hands, Simulation, STEP_MS } from "../rig/simulation.ts";
import { Visitor } from "../rig/visitor.ts";
import { labHour, largestClass } from "./classes.ts";
import { type Row, times, units, whole } from "./row.ts";

const MEMBERS = 40;
const CUP_MS = 20 * 60_000;
const PLAYERS = 50;
const ROUNDS_EACH = 20;
const HOUR_MS = 3_600_000;
const WATCHERS = 100;
const EMPTY = { entries: [], total: 0, next: null, previous: null };
const JSON_TYPE = { "content-type": "application/json" };

export async function* benchCosts(): AsyncGenerator<Row> {
  const assets = await buildAssets();
  yield await simulate(assets, cup);
  yield await simulate(assets, rounds);
  yield await simulate(assets, untouched);
  yield await simulate(assets, watchers);
}

export async function* benchClasses(): AsyncGenerator<Row> {
  const assets = await buildAssets();
  yield await simulate(assets, labHour);
  yield await simulate(assets, largestClass);
}

async function simulate(
  assets: Assets,
  act: (simulation: Simulation, meter: Meter) => Promise<Row>,
): Promise<Row> {
  const { kv, meter } = await meteredKv();
  await using server = await startLocal({ kv, assets, frozenAt: Date.now() });
  return await act(new Simulation(server, meter), meter);
}

/** Everyone joins, and plays without a break, under a host's page and a projector. */
async function cup(simulation: Simulation, meter: Meter): Promise<Row> {
  const room = await TestRoom.open(simulation.server);
  const host = simulation.device(room.host.cookie);
  const watches: RoomWatch[] = [];
  for (
    const [path, audience] of [[roomPages.room, "desk"], [roomPages.screen, "screen"]] as const
  ) {
    const first = await simulation.load<RoomProps>(host, path(room.code));
    watches.push(new RoomWatch(host, new ServerClock(host), first.room, audience));
  }
  const members: { seat: RoomSeat; hands: Hands }[] = [];
  for (let i = 0; i < MEMBERS; i++) {
    const [device, cached] = [simulation.device(), new Set<string>()];
    await simulation.load(device, roomPages.room(room.code), cached);
    const body = JSON.stringify({ name: botName(i) });
    await device.fetch(`${room.path}/members`, { method: "POST", headers: JSON_TYPE, body });
    const props = await simulation.load<SeatProps>(device, roomPages.room(room.code), cached);
    const player = new PlayerSync(device, props);
    const watch = new RoomWatch(device, player.clock, props.room, "member");
    watches.push(watch);
    members.push({ seat: new RoomSeat(watch, player, VIEWS), hands: new Hands(device) });
  }
  await host.fetch(`${room.path}/cup`, { method: "POST" });
  for (let ms = 0; ms < CUP_MS; ms += STEP_MS) {
    await simulation.step(() => {
      for (const watch of watches) watch.tend();
      for (const { seat, hands } of members) {
        seat.tend();
        const isOpen = heatsAt(seat.watch.room.value.heats, host.now(), "open").length > 0;
        if (seat.entered.value) hands.play(seat.entered.value.session, isOpen);
      }
    });
  }
  const [{ requests }, spent] = [simulation, { ...meter }];
  const entries = (await room.view()).heats.flatMap(({ entries }) => entries);
  const runs = entries.reduce((sum, { tries }) => sum + tries, 0);
  return {
    what: `A 20-minute cup of ${MEMBERS}, with ${whole(runs)} runs`,
    ours: `${whole(requests)} requests, ${whole(spent.calls)} KV calls`,
    baseline: "",
    result: units(spent),
    target: "6,000; 40,000",
    met: requests <= 6000 && spent.calls <= 40_000 && entries.length === 4 * MEMBERS,
  };
}

/** New players come by the home page, and each plays one game's Classic. None shares a read. */
async function rounds(simulation: Simulation, meter: Meter): Promise<Row> {
  for (let i = 0; i < PLAYERS; i++) {
    const [device, cached] = [simulation.device(), new Set<string>()];
    const id = GAME_IDS[i % GAME_IDS.length];
    await simulation.load(device, pages.home, cached);
    await simulation.load(device, files.offline, cached);
    const { setup } = await simulation.load<{ setup: Setup }>(device, pages.play(id), cached);
    const session = new Session(VIEWS[id], setup, device);
    const hands = new Hands(device);
    session.phases.getReady();
    session.player.giveName(botName(i));
    while (hands.rounds < ROUNDS_EACH || session.isPlaying()) {
      await simulation.step(() => {
        session.tend();
        hands.play(session, hands.rounds < ROUNDS_EACH);
      });
    }
  }
  return {
    what: `${whole(PLAYERS * ROUNDS_EACH)} rounds by ${PLAYERS} new players`,
    ours: `${whole(simulation.requests)} requests, ${whole(meter.calls)} KV calls`,
    baseline: "",
    result: units(meter),
    target: "",
  };
}

/** The dearer kind of page, which is around its viewer. */
async function untouched(simulation: Simulation, meter: Meter): Promise<Row> {
  const ada = new Visitor(simulation.server);
  await ada.score("lander", "classic");
  const device = simulation.device(ada.cookie);
  await simulation.load(device, pages.board("lander", { around: "me" }));
  const watch = new BoardWatch(device, "lander", { around: "me" }, EMPTY);
  simulation.requests = meter.calls = 0;
  for (let ms = 0; ms < HOUR_MS; ms += STEP_MS) await simulation.step(() => watch.tend());
  return {
    what: "A board left open and untouched, its first hour",
    ours: `${simulation.requests} requests, ${meter.calls} KV reads`,
    baseline: "",
    result: "",
    target: "60 of each",
    met: Math.max(simulation.requests, meter.calls) <= 60,
  };
}

/** They arrive over five seconds and keep it live for five minutes, while nothing else goes on. */
async function watchers(simulation: Simulation, meter: Meter): Promise<Row> {
  await new Visitor(simulation.server).score("lander", "classic");
  const reads: number[] = [];
  for (const count of [1, WATCHERS]) {
    const watches: BoardWatch[] = [];
    meter.calls = 0;
    for (let ms = 0; ms < HOUR_MS / 12; ms += STEP_MS) {
      for (let i = 0; i < 10 && watches.length < count; i++) {
        watches.push(
          new BoardWatch(simulation.device(), "lander", {}, EMPTY),
        );
      }
      await simulation.step(() => {
        for (const watch of watches) {
          watch.touch();
          watch.tend();
        }
      });
    }
    reads.push(meter.calls);
  }
  const [one, many] = reads;
  return {
    what: `KV reads for ${WATCHERS} who watch one board`,
    ours: whole(many),
    baseline: `${whole(one)} for one`,
    result: times(many / one),
    target: "at most 2×",
    met: many / one <= 2,
  };
}
