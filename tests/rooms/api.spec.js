import assert from "node:assert/strict";
import { parse as parseCsv } from "csv-parse/sync";
import * as v from "valibot";
import { eventsIn } from "../../client/net/events.ts";
import { findGame } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { BREAK_MS, GRACE_MS, ROOM_LIMITS } from "../../protocol/heats.ts";
import { Receipt } from "../../protocol/responses.ts";
import { RoomView } from "../../protocol/rooms.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

const start = (env) => startLocal({ frozenAt: NOON, env });
const patch = (visitor, path, body) => visitor.send(path, body, {}, "PATCH");
const remove = (visitor, path) => visitor.request(path, { method: "DELETE" });

Deno.test("a room, a heat, two runs and their places, in the documented shapes", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 3);
  assert.match(room.code, /^[^01258OILSBZ]{6}$/);
  const heat = await room.addHeat({ game: "fire", mode: "classic", seconds: 60 });
  assert.equal(Date.parse(heat.closesAt), NOON + 60_000);
  const replies = await room.playAll(heat, room.members.slice(0, 2));
  for (const { status, json } of replies) {
    assert.deepEqual([status, v.parse(Receipt, json)], [201, json]);
  }

  const typed = `${room.code.slice(0, 3)} - ${room.code.slice(3)}`.toLowerCase();
  const { json } = await room.members[2].request(`/api/rooms/${encodeURIComponent(typed)}`);
  assert.deepEqual(v.parse(RoomView, json), json);
  assert.deepEqual(
    json.heats[0].entries.map(({ runId }) => runId).sort(),
    replies.map(({ json }) => json.runId).sort(),
  );
  assert.deepEqual([json.standings[0].points, json.standings[2].points], [100, 0]);
});

Deno.test("joining twice keeps the seat, and a name that reads the same is taken", async () => {
  await using server = await start();
  const room = await TestRoom.open(server);
  const ada = await room.admit("Ada");
  const join = (visitor, name) => visitor.send(`${room.path}/members`, { name });
  const again = await join(ada, "Eve");
  assert.deepEqual([again.status, again.json.name], [200, "Ada"]);
  assertProblem(await join(new Visitor(server), "ａ DA"), 409, /has that name/);

  await patch(room.host, room.path, { locked: true });
  assertProblem(await join(new Visitor(server), "Bo"), 403, /locked the door/);
  assert.equal((await join(ada, "Ada")).status, 200);
  await patch(room.host, room.path, { locked: false });
  await patch(room.host, `${room.path}/members/${again.json.member}`, { name: "Ada L" });
  const racers = await Promise.all([1, 2, 3].map(() => join(new Visitor(server), "Ada")));
  assert.deepEqual(racers.map(({ status }) => status).sort(), [201, 409, 409]);
});

Deno.test("nothing of a room reaches an outsider or a board, and only a host runs it", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [member, other] = room.members;
  const heat = await room.addHeat();
  const [{ json: { runId } }] = await room.playAll(heat);
  const outsider = new Visitor(server);
  const page = `/r/${room.code}`;
  for (
    const path of [
      room.path,
      `${room.path}/events?once`,
      `${page}/screen`,
      `${page}/results`,
      `/api/runs/${runId}`,
      `/replay/${runId}`,
    ]
  ) {
    assert.deepEqual([(await outsider.request(path)).status, (await other.request(path)).status], [
      403,
      200,
    ], path);
  }
  for (
    const path of [page, "/", "/api/leaderboard/lander?mode=level-1", `/lander?ghost=${runId}`]
  ) {
    assert.ok(!(await outsider.request(path)).text.includes(member.name), path);
  }
  assertProblem(await room.ticket(outsider, heat), 403, /Join it first/);
  const { playerId } = (await member.request("/api/me")).json;
  const seenByOthers = await Promise.all(
    [room.path, `/api/runs/${runId}`, page].map((path) => other.request(path)),
  );
  for (const { text } of seenByOthers) {
    assert.ok(!text.includes(playerId.slice(0, 8)) && !text.includes(room.hostUrl.slice(-32)));
  }

  const { me } = await room.view(other);
  for (
    const reply of [
      await member.send(`${room.path}/heats`, { game: "fire", seconds: 60 }),
      await member.send(`${room.path}/cup`, {}),
      await member.request(`${room.path}/results.csv`),
      await patch(member, room.path, { locked: true }),
      await patch(member, `${room.path}/heats/1`, { state: "closed" }),
      await patch(member, `${room.path}/members/${me}`, { name: "X" }),
      await remove(member, `${room.path}/members/${me}`),
      await remove(member, room.path),
    ]
  ) assertProblem(reply, 403, /Only the room's host/);
  assertProblem(await outsider.request("/api/rooms/333333"), 404, /No room has that code/);
});

Deno.test("the host's link makes any device a host, until it is replaced", async () => {
  await using server = await start();
  const room = await TestRoom.open(server);
  const link = room.hostUrl.slice(server.url.length);
  const phone = new Visitor(server);
  assert.equal((await phone.enter(link.slice(0, -1))).status, 403);
  assert.equal((await phone.enter(link)).status, 303);
  assert.equal((await room.view(phone)).isHost, true);
  await patch(room.host, room.path, { newHostLink: true });
  assert.deepEqual([(await phone.request(room.path)).status, (await phone.enter(link)).status], [
    403,
    403,
  ]);
});

Deno.test("new ground is one for all, and is told to nobody before its heat opens", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [ada, bo] = room.members;
  const heat = await room.addHeat({ mode: "classic", opensAt: null });
  assertProblem(await room.ticket(ada, heat), 409, /not opened/);
  const seen = await Promise.all(
    [room.path, `${room.path}/events?once`, `/r/${room.code}`].flatMap((
      path,
    ) => [ada.request(path), room.host.request(path)]),
  );
  await patch(room.host, `${room.path}/heats/1`, { state: "open" });
  const { seed } = (await room.ticket(ada, heat)).json;
  assert.equal((await room.ticket(bo, heat)).json.seed, seed);
  for (const { text } of seen) assert.ok(!text.includes(seed));
});

Deno.test("a run counts until 10 s after the close, and one that had arrived stays", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [ada, bo] = room.members;
  const heat = await room.addHeat({ seconds: 60 });
  const [first, second] = [await room.play(ada, heat), await room.play(bo, heat)];
  assertProblem(await ada.send("/api/scores", first), 422, /sooner/);
  server.pass(60_000 + GRACE_MS);
  assertProblem(await room.ticket(ada, heat), 409, /has closed/);
  assert.equal((await ada.send("/api/scores", first)).status, 201);
  server.pass(1);
  assertProblem(await bo.send("/api/scores", second), 410, /late/);
  assert.equal((await ada.send("/api/scores", first)).status, 200);
  assertProblem(await ada.send("/api/scores", { ...first, inputs: second.inputs }), 409, /spent/);
  assert.deepEqual((await room.view()).heats[0].entries.map(({ name, tries }) => [name, tries]), [[
    ada.name,
    1,
  ]]);
});

Deno.test("a ghost's inputs cannot be handed in, from the room or from a public board", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [ada, bo] = room.members;
  const heat = await room.addHeat({ seconds: 600 });
  const [own, { ticket }] = [await room.play(ada, heat), await room.play(bo, heat)];
  const stranger = new Visitor(server);
  const published = await stranger.play("lander", "level-1");
  server.pass(60_000);
  await stranger.send("/api/scores", published);
  await ada.send("/api/scores", own);
  for (const { inputs } of [own, published]) {
    assertProblem(await bo.send("/api/scores", { ticket, inputs }), 409, /exactly this run/);
  }
});

Deno.test("a custom heat is replayed with its settings, and wrong ones are named", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 1);
  const asked = { game: "firebreak", mode: "custom", seconds: 90 };
  for (
    const [settings, reason] of [[{ fires: 99 }, /settings.fires.*1 to 10/], [
      { moons: 1 },
      /only .*fires/,
    ]]
  ) {
    assertProblem(await room.host.send(`${room.path}/heats`, { ...asked, settings }), 400, reason);
  }
  const [{ json: { runId, score } }] = await room.playAll(
    await room.addHeat({ ...asked, settings: { fires: 1 } }),
  );
  const run = (await room.host.request(`/api/runs/${runId}`)).json;
  assert.equal(run.settings.fires, 1);
  assert.deepEqual(replay(findGame("firebreak"), run, run.inputs).outcome.score, score);
  const past = { ...asked, opensAt: "2026-01-01T00:00:00Z" };
  assertProblem(await room.host.send(`${room.path}/heats`, past), 400, /has passed/);
  assertProblem(await room.host.send("/api/tickets", asked), 400, /"mode"/);
});

Deno.test("a cup takes 20 minutes, and its later heats move when one is extended or ended", async () => {
  await using server = await start();
  const room = await TestRoom.open(server);
  const { heats } = (await room.host.send(`${room.path}/cup`, {})).json;
  assert.equal(Date.parse(heats.at(-1).closesAt) + GRACE_MS, NOON + 20 * 60_000);
  assertProblem(await room.host.send(`${room.path}/cup`, {}), 409, /under way/);
  const secondOpensIn = async () => Date.parse((await room.view()).heats[1].opensAt) - NOON;
  const later = { closesAt: new Date(NOON + 500_000).toISOString() };
  for (const _ of ["once", "again"]) await patch(room.host, `${room.path}/heats/1`, later);
  assert.equal(await secondOpensIn(), 500_000 + BREAK_MS);
  server.pass(5000);
  await room.endHeat(heats[0]);
  assert.equal(await secondOpensIn(), 5000 + BREAK_MS);
  assertProblem(await remove(room.host, `${room.path}/heats/1`), 409, /results stay/);
  await remove(room.host, `${room.path}/heats/2`);
  assert.equal(await secondOpensIn(), 5000 + BREAK_MS);
});

Deno.test("removing a cup's closed heat leaves the others' times, whatever came before it", async () => {
  await using server = await start();
  for (const seconds of [30, 7 * 86_400]) {
    const room = await TestRoom.open(server);
    await room.addHeat({ seconds });
    server.pass(120_000);
    const { heats: [first] } = (await room.host.send(`${room.path}/cup`, {})).json;
    await room.endHeat(first);
    server.pass(GRACE_MS + 1000);
    const lastTimes = async () => (await room.view()).heats.slice(-3).map(({ opensAt }) => opensAt);
    const before = await lastTimes();
    assert.equal((await remove(room.host, `${room.path}/heats/${first.heat}`)).status, 204);
    assert.deepEqual(await lastTimes(), before);
  }
});

Deno.test("a room's replay is named after its heat", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 1);
  const [{ json: { runId } }] = await room.playAll(await room.addHeat({ mode: "daily" }));
  const { text } = await room.members[0].request(`/replay/${runId}`);
  assert.match(text, /Replay: New ground with a twist/);
  assert.doesNotMatch(text, /Daily/);
});

Deno.test("the spreadsheet has every member, in any script, and no formula", async () => {
  await using server = await start();
  const room = await TestRoom.open(server);
  for (const name of ["李小龍", "=1+1", 'a,"b"', "@x", "-2"]) await room.admit(name);
  const [{ json: { score } }] = await room.playAll(await room.addHeat(), [room.members[0]]);
  server.pass(310_000);
  const response = await fetch(`${server.url}${room.path}/results.csv`, {
    headers: { cookie: room.host.cookie },
  });
  const bytes = await response.bytes();
  assert.deepEqual([...bytes.slice(0, 3)], [0xef, 0xbb, 0xbf]);
  const [header, first, ...rest] = parseCsv(new TextDecoder().decode(bytes));
  assert.deepEqual(header.slice(4), ["Heat 1 Lander: tries", "Heat 1 Lander: points", "Total"]);
  assert.deepEqual(
    first,
    [1, "李小龍", score.flightSeconds, score.landingSpeed, 1, 100, 100].map(String),
  );
  assert.deepEqual(rest.map((row) => row[1]).sort(), ["'-2", "'=1+1", "'@x", 'a,"b"']);
  assert.deepEqual(rest[0].slice(2), ["", "", "0", "0", "0"]);
});

Deno.test("guessing is cut off, right codes too, but not for the class at that address", async () => {
  await using server = await start({ TRUST_PROXY: "on" });
  const school = await TestRoom.open(server);
  const elsewhere = { "x-forwarded-for": "192.0.2.9" };
  const { code } = (await new Visitor(server).send("/api/rooms", { title: "Far" }, elsewhere)).json;
  const statuses = [];
  for (let i = 0; i < 120; i++) {
    statuses.push((await new Visitor(server).request(`/api/rooms/${i}`)).status);
  }
  assert.deepEqual([statuses[99], statuses[100]], [404, 429]);
  assertProblem(await new Visitor(server).request(`/api/rooms/${code}`), 429, /wrong codes/);
  await school.admit("Latecomer");
});

Deno.test("each limit holds exactly, even in a rush, and says what it is", async () => {
  await using server = await start({ RATE_LIMIT: "off" });
  const room = await TestRoom.open(server);
  const rush = async (count, send, reason) => {
    const replies = await Promise.all(Array.from({ length: count + 3 }, (_, i) => send(i)));
    const refused = replies.filter(({ status }) => status !== 201);
    assert.equal(refused.length, 3);
    assertProblem(refused[0], 409, reason);
  };
  await rush(
    ROOM_LIMITS.members,
    (i) => new Visitor(server).send(`${room.path}/members`, { name: `Bot ${i}` }),
    /full, with 250/,
  );
  await rush(
    ROOM_LIMITS.heats,
    () => room.host.send(`${room.path}/heats`, { game: "fire", seconds: 30 }),
    /200 heats/,
  );
  await rush(
    ROOM_LIMITS.roomsPerHost - 1,
    () => room.host.send("/api/rooms", { title: "More" }),
    /20 rooms/,
  );
});

Deno.test("a member's stream brings a heat, each ghost once, and ends when they are removed", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [ada, bo] = room.members;
  const headers = { cookie: ada.cookie, "accept-encoding": "gzip" };
  const events = eventsIn(await fetch(`${server.url}${room.path}/events`, { headers }));
  const next = async (holds) => {
    for (const runs = [];;) {
      const { value } = await events.next();
      runs.push(...value.runs ?? []);
      if (value.room && holds(value.room)) return runs.map(({ name }) => name);
    }
  };
  const heat = await room.addHeat();
  await next(({ heats }) => heats.length === 1);
  await room.playAll(heat, [bo]);
  server.pass(2000);
  assert.deepEqual(await next(({ heats }) => heats[0].finishers === 1), [bo.name]);
  await patch(room.host, room.path, { title: "New" });
  assert.deepEqual(await next(({ title }) => title === "New"), []);
  await remove(room.host, `${room.path}/members/${(await room.view(ada)).me}`);
  assert.equal((await events.next()).done, true);
});
