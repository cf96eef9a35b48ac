// A member's page without the browser: the real client, the real handler, and a clock that jumps.

import assert from "node:assert/strict";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { PlayerSync } from "../../client/player/player-sync.ts";
import { RoomSeat } from "../../client/rooms/room-seat.ts";
import { showAt } from "../../client/rooms/room-show.ts";
import { RoomWatch } from "../../client/rooms/room-watch.ts";
import { VIEWS } from "../../components/games/all-views.ts";
import { OutboxStatus } from "../../components/player/OutboxStatus.tsx";
import { startLocal } from "../../tools/rig/local.ts";
import { meteredKv } from "../../tools/rig/metered-kv.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Hands, Simulation, STEP_MS } from "../../tools/rig/simulation.ts";
import { NOON } from "../support/arcade.js";

async function seated(members = 1) {
  const { kv, meter } = await meteredKv();
  const server = await startLocal({ kv, frozenAt: NOON });
  const simulation = new Simulation(server, meter);
  const room = await TestRoom.open(server, members);
  const device = simulation.device(room.members[0].cookie);
  const props = await simulation.load(device, `/r/${room.code}`);
  const player = new PlayerSync(device, props);
  const seat = new RoomSeat(
    new RoomWatch(device, player.clock, props.room, "member"),
    player,
    VIEWS,
  );
  const hands = new Hands(device);
  /** `rounds` is how many they start meanwhile. */
  const wait = async (ms, rounds = 0) => {
    const last = hands.rounds + rounds;
    for (; ms > 0; ms -= STEP_MS) {
      await simulation.step(() => {
        seat.watch.tend();
        seat.tend();
        if (seat.entered.value) hands.play(seat.entered.value.session, hands.rounds < last);
      });
    }
  };
  return Object.assign(server, { room, device, seat, wait, meter });
}

Deno.test("a member is taken into each heat, but never out of a round", async () => {
  await using server = await seated();
  const { room, seat, wait } = server;
  await room.addHeat({ game: "fire", mode: "classic" });
  await wait(5000, 1);
  const second = await room.addHeat();
  await wait(20_000);
  assert.deepEqual([seat.entered.value.heat, seat.entered.value.session.isPlaying()], [1, true]);
  await wait(15_000);
  assert.equal(seat.entered.value.heat, 2);
  assert.equal((await room.view()).heats[0].finishers, 1);
  await room.endHeat(second);
  await wait(6000);
  assert.equal(seat.entered.value, undefined);
});

Deno.test("one who plays on without a break is told of a new heat, and moved after that round", async () => {
  await using server = await seated();
  const { room, seat, wait } = server;
  await room.addHeat({ game: "fire", mode: "classic" });
  await wait(5000, 1);
  await room.addHeat();
  await wait(3000);
  assert.deepEqual([seat.entered.value.heat, seat.offered.value], [1, 2]);
  await wait(28_000, 1);
  assert.deepEqual([seat.entered.value.heat, (await room.view()).heats[0].finishers], [2, 1]);
});

Deno.test("a heat that is chosen while another's tickets are on their way is the one entered", async () => {
  await using server = await seated();
  const { room, seat, wait } = server;
  for (let i = 0; i < 3; i++) await room.addHeat();
  await wait(3000);
  assert.equal(seat.entered.value.heat, 3);
  seat.goTo(1);
  seat.goTo(2);
  await wait(2000);
  assert.equal(seat.entered.value.heat, 2);
});

Deno.test("a page that was hidden over an extension is taken back into the heat", async () => {
  await using server = await seated();
  const { room, seat, wait } = server;
  await room.addHeat({ seconds: 60 });
  await wait(2000);
  // The simulation's streams outlast a hang-up, so a hidden page is one that hears nothing.
  Object.assign(seat.watch, { accept() {}, listen() {} });
  await room.host.send(`${room.path}/heats/1`, { addSeconds: 300 }, {}, "PATCH");
  await wait(80_000);
  assert.equal(seat.entered.value, undefined);
  delete seat.watch.accept;
  delete seat.watch.listen;
  await wait(3000);
  assert.equal(seat.entered.value.heat, 1);
});

Deno.test("a heat's run goes within 3 s of the server's return, however long it was away", async () => {
  await using server = await seated();
  const { room, device, wait } = server;
  await room.addHeat({ seconds: 3600 });
  await wait(1500);
  const { fetch } = device;
  device.random = () => 0.999;
  for (const [i, outageMs] of [60_000, 61_000, 100_500].entries()) {
    device.fetch = () => Promise.reject(new TypeError("offline"));
    await wait(outageMs, 1);
    device.fetch = fetch;
    await wait(2500);
    assert.equal((await room.view()).heats[0].entries[0].tries, i + 1);
  }
});

Deno.test("their ghosts are the leader and whoever is just ahead", async () => {
  await using server = await seated(5);
  const { room, seat, wait } = server;
  await room.playAll(await room.addHeat(), room.members.slice(1));
  await wait(3000);
  const { entries } = (await room.view()).heats[0];
  const ghosts = seat.entered.value.session.deal.value.racers.map(({ ghost }) => ghost.name);
  assert.deepEqual(ghosts, [entries[0].name, entries[3].name]);
});

for (const [outageMs, finishers, refusedRuns] of [[40_000, 1, []], [100_000, 0, ["late"]]]) {
  Deno.test(`a run played in an outage of ${outageMs / 1000} s is ${refusedRuns[0] ?? "counted"}`, async () => {
    await using server = await seated();
    const { room, seat, device, wait } = server;
    await room.addHeat({ seconds: 90 });
    await wait(1500);
    const { fetch } = device;
    device.fetch = () => Promise.reject(new TypeError("offline"));
    await wait(outageMs, 1);
    device.fetch = fetch;
    await wait(40_000);
    assert.equal((await room.view()).heats[0].finishers, finishers);
    assert.deepEqual(seat.player.outbox.refusedRuns.value.map(({ code }) => code), refusedRuns);
    const notice = renderToString(h(OutboxStatus, { player: seat.player }));
    assert.equal(
      notice.includes(`after heat 1 of room ${room.code} had closed`),
      refusedRuns.length > 0,
    );
  });
}

Deno.test("behind a proxy that holds streams back, the page still follows the room", async () => {
  await using server = await seated();
  const { room, seat, device, wait } = server;
  const { fetch } = device;
  device.fetch = (path, init) =>
    /events(?!.*once)/.test(path) ? new Promise(() => {}) : fetch(path, init);
  await room.addHeat();
  await wait(12_000);
  assert.deepEqual([seat.entered.value.heat, seat.watch.cutOff.value], [1, false]);
});

Deno.test("the projector goes from the lobby through a heat, its replay and the standings to the podium", () => {
  const heat = { heat: 1, opensAt: 10_000, closesAt: 70_000, finishers: 2, entries: [{}] };
  const shows = (...heats) =>
    [0, 10, 80, 81, 105, 117].map((s) => showAt({ heats }, s * 1000).is).join(" ");
  assert.equal(shows(heat), "lobby heat heat replay standings podium");
  assert.equal(shows(heat, { heat: 2 }), "lobby heat heat replay standings standings");
  assert.equal(
    shows(heat, { heat: 2, opensAt: 80_500, closesAt: 999_000 }),
    "lobby heat heat heat heat heat",
  );
});

Deno.test("after a later cup, its podium takes turns with the season", () => {
  const heats = [1, 2].map((heat) => ({
    heat,
    cup: heat,
    opensAt: 0,
    closesAt: heat * 100_000,
    finishers: 2,
    entries: [{}],
  }));
  const shows = (heats) =>
    [247, 262, 277, 292].map((s) => showAt({ heats }, s * 1000).is).join(" ");
  assert.equal(shows([...heats, { heat: 3 }]), "podium podium season podium");
  assert.equal(shows(heats.slice(1)), "podium podium podium podium");
});

Deno.test("a week's heat leaves the projector to a cup, until its podium has been seen", () => {
  const heats = [
    { heat: 1, opensAt: 0, closesAt: 604_800_000 },
    { heat: 2, cup: 2, opensAt: 10_000, closesAt: 70_000, finishers: 2, entries: [{}] },
  ];
  const shows = [15, 30, 81, 105, 117, 230, 240].map((s) => showAt({ heats }, s * 1000));
  assert.deepEqual(
    shows.map(({ is, heat }) => `${is} ${heat.heat}`),
    ["heat 2", "heat 2", "replay 2", "standings 2", "podium 2", "podium 2", "heat 1"],
  );
});

Deno.test("a run counts if a silent network comes back just before the close", async () => {
  await using server = await seated();
  const { room, device, wait } = server;
  await room.addHeat({ seconds: 120 });
  await wait(1500);
  const { fetch } = device;
  device.fetch = () => new Promise(() => {});
  await wait(116_500, 1);
  device.fetch = fetch;
  await wait(4000);
  assert.equal((await room.view()).heats[0].finishers, 1);
});
