// Live heats: what the server takes of a player's moves, what it stores, and what every page ends on.

import assert from "node:assert/strict";
import { Worlds } from "../../client/together/worlds.ts";
import { crewGame } from "../../game/firebreak/crew/mod.ts";
import { toMs, UP } from "../../game/game.ts";
import { lander } from "../../game/lander/mod.ts";
import { integer } from "../../game/random.ts";
import { replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { DONE } from "../../game/together/moves.ts";
import { COUNTDOWN_MS } from "../../protocol/live-clock.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { crewMoves, livePath, playByRequests, sendMoves, Wire } from "../../tools/rig/live.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, moderate, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";
import { until } from "../support/until.js";

const CREW = { game: "firebreak", mode: "level-1", seed: 3, crew: true };
const FLIGHT = { mode: "level-1", seed: lander.levels[0].seed };
const SOCKETS = { sanitizeOps: false, sanitizeResources: false };

/** Two servers on one database, with one clock. */
async function twoServers(members) {
  const kv = await Deno.openKv(":memory:");
  // The first server closes the database for both.
  const shared = new Proxy(kv, {
    get: (_, name) => name === "close" ? () => {} : kv[name].bind(kv),
  });
  const options = { frozenAt: NOON, env: { RATE_LIMIT: "off" } };
  const [server, other] = [
    await startLocal({ kv, ...options }),
    await startLocal({ kv: shared, ...options }),
  ];
  const { pass, [Symbol.asyncDispose]: stop } = server;
  Object.assign(server, {
    pass: (ms) => (pass(ms), other.pass(ms)),
    [Symbol.asyncDispose]: () => other[Symbol.asyncDispose]().then(stop),
  });
  const room = await TestRoom.open(server, members);
  const ids = await Promise.all(room.members.map(async (member) => (await room.view(member)).me));
  const result = async () => (await room.view()).heats.at(-1);
  return Object.assign(server, { kv, other, room, ids, result, store: server.site.arcade.store });
}

function landing(from = 0) {
  const { inputs, ticks, score } = scoringRun("lander", FLIGHT, SKILLS.weak);
  const moves = [...inputs[0][0] > 0 ? [[0, 0]] : [], ...inputs, [ticks + 1, DONE]];
  return { moves: moves.map(([tick, code]) => [from + tick, code]), score };
}

Deno.test("a race is replayed by the server, closes when all are done, and is stored once", async () => {
  await using site = await twoServers(4);
  const { room, room: { members } } = site;
  members[1].server = site.other;
  const heat = await room.addHeat({ live: true });
  assertProblem(await room.ticket(members[0], heat), 409, /is live/);
  const [first, late] = [landing(), landing(400)];
  await playByRequests(room, heat, [[members[0], first.moves], [members[1], late.moves], [
    members[2],
    [[0, UP], [30, 0], [900, DONE]],
  ]]);
  for (const member of members) await sendMoves(room, heat, member, first.moves);
  const { entries, isStored, seconds } = await site.result();
  assert.deepEqual(
    new Set(entries.map(({ member, score, tries }) => [member, score, tries])),
    new Set([[site.ids[0], first.score, 1], [site.ids[1], late.score, 1]]),
  );
  assert.ok(isStored && seconds < 60, `${seconds}`);
  assert.deepEqual(await faultsIn(site.store), []);
});

Deno.test("nobody rewrites their past, runs ahead, floods, or moves for another", async () => {
  await using site = await twoServers(2);
  const { room, room: { members: [ada, bo] } } = site;
  const held = await room.addHeat({ live: true, opensAt: null });
  assertProblem(await ada.request(livePath(room, held)), 409, /not opened/);
  const heat = await room.addHeat(CREW);
  const refused = async (who, ...moves) => (await sendMoves(room, heat, who, moves)).json.refused;
  assert.deepEqual(await refused(ada, [0, 0]), []);
  site.pass(COUNTDOWN_MS + 20_000);
  assert.deepEqual(await refused(ada, [100, 1], [1100, 1], [1000, 2], [1100, 8], [1600, 0]), [
    100,
    1000,
    1600,
  ]);
  assert.deepEqual(await refused(room.host, [1200, 0]), [1200]);
  assert.equal((await sendMoves(room, heat, new Visitor(site), [[1200, 0]])).status, 403);
  assertProblem(await sendMoves(room, heat, bo, [[1200, 17]]), 400, /buttons from 0 to 15/);
  assert.deepEqual((await bo.request(livePath(room, heat))).json.moves, [[site.ids[0], 0, 0], [
    site.ids[0],
    1100,
    1,
  ]]);
  assert.equal(
    (await refused(bo, ...Array.from({ length: 400 }, (_, i) => [800 + i, i % 2]))).length,
    240,
  );
});

Deno.test("every page comes to the server's state, however its news is delayed, repeated and reordered", async () => {
  for (const seed of [1, 2, 3]) {
    await using site = await twoServers(5);
    const [{ room, ids }, random] = [site, { seed }];
    const heat = await room.addHeat(CREW);
    const scripts = crewMoves(CREW, 5).map((moves, i) =>
      i < 4 ? moves : [[700, 0], ...moves.filter(([tick]) => tick > 700)]
    );
    const pages = ids.map((id) => ({ id, worlds: new Worlds(CREW, undefined, id), since: 0 }));
    let queue = [];
    /** It happens up to three times, each up to 3 s from now. */
    const post = (tick, act) => {
      for (let copies = integer(random, 1, 3); copies > 0; copies--) {
        queue.push({ at: tick + integer(random, 0, 180), act });
      }
    };
    site.pass(COUNTDOWN_MS);
    for (let tick = 0; tick < 3300; tick += 60, site.pass(toMs(60))) {
      for (const [i, page] of pages.entries()) {
        const moves = scripts[i].filter(([at, code]) => at <= tick && code !== DONE);
        for (const move of moves) page.worlds.add(page.id, move);
        if (integer(random, 0, 2) > 0 && tick < 2760) continue;
        post(tick, async (tick) => {
          room.members[i].server = integer(random, 0, 1) ? site : site.other;
          const { json } = await room.members[i].send(livePath(room, heat), {
            moves,
            since: page.since,
          });
          post(tick, () => (page.worlds.hear(json), page.since = json.now));
        });
      }
      const due = queue.filter(({ at }) => at <= tick).sort((a, b) => a.at - b.at);
      queue = queue.filter(({ at }) => at > tick);
      for (const { act } of due) await act(tick);
      for (const { worlds } of pages) worlds.all[0]?.play.advanceTo(tick);
    }
    site.pass(20_000);
    await room.host.request(livePath(room, heat));
    const { entries } = await site.result();
    const { crew } = (await room.host.request(`/api/runs/${entries[0].runId}`)).json;
    const { state, outcome } = replay(crewGame(crew.hands.map(({ inputs }) => inputs)), CREW, []);
    assert.deepEqual(entries.map(({ score }) => score), ids.map(() => outcome.score));
    for (const { worlds: { all: [{ play }] } } of pages) {
      assert.deepEqual({ ...play.state, hero: 0 }, { ...state, hero: 0 });
    }
  }
});

Deno.test("nobody ends a race before the others are in, joins it long after its start, or plays it after its close", async () => {
  await using site = await twoServers(3);
  const { room, room: { members: [ada, bo, cy] } } = site;
  site.pass(60_000);
  const [heat, unplayed] = [await room.addHeat({ live: true }), await room.addHeat({ live: true })];
  const refused = async (...asked) => (await sendMoves(room, ...asked)).json.refused;
  await sendMoves(room, heat, ada, [[0, 0], [1, DONE]]);
  assert.deepEqual(await refused(heat, bo, [[0, 0], [20, UP]]), []);
  site.pass(COUNTDOWN_MS + 9000);
  await sendMoves(room, heat, bo, [[800, 0]]);
  site.pass(13_000);
  assert.deepEqual(await refused(heat, cy, [[1400, 0]]), [1400]);
  await room.endHeat(heat);
  assert.equal(
    (await room.host.request(`${room.path}/heats/${heat.heat}`, { method: "DELETE" })).status,
    409,
  );
  site.pass(3_600_000);
  const { moves } = landing();
  assert.equal((await refused(unplayed, cy, moves)).length, moves.length);
});

Deno.test("seats are not joined or merged during a round, and a flight counts for a seat that is joined before it is stored", async () => {
  await using site = await twoServers(2);
  const { room, ids } = site;
  const [heat, { moves, score }] = [await room.addHeat({ live: true }), landing()];
  await playByRequests(room, heat, [[room.members[0], moves.slice(0, -1)]]);
  const join = () => room.host.send(`${room.path}/members/${ids[1]}/join`, { member: ids[0] });
  assertProblem(await join(), 409, /live round is under way/);
  const { code } = (await room.members[1].send("/api/me/link", {})).json;
  const merge = (visitor) => visitor.send("/api/me/devices", { code, merge: true });
  assertProblem(await merge(room.members[0]), 409, /live round is under way in “Friday cup”/);
  assert.equal((await merge(new Visitor(site))).status, 200, "A device with no seat is linked.");
  site.pass(3_600_000);
  assert.equal((await join()).status, 204);
  assert.ok(!(await site.result()).isStored);
  await sweep(site.store, assert.fail);
  const { entries: [entry], members } = { ...await site.result(), ...await room.view() };
  assert.deepEqual([entry.score, members], [score, 1]);
});

Deno.test("teams are crews of their own, and one who stands idle gets no points", async () => {
  await using site = await twoServers(5);
  const { room, room: { members }, ids } = site;
  await room.change({ teams: ["Red", "Blue"] });
  for (const [i, id] of ids.entries()) {
    await room.host.send(
      `${room.path}/members/${id}`,
      { team: i < 3 ? "Red" : "Blue" },
      {},
      "PATCH",
    );
  }
  site.pass(1);
  const heat = await room.addHeat(CREW);
  const [[red], idle] = [crewMoves(CREW, 1, SKILLS.best), [[0, 0], [2701, DONE]]];
  await playByRequests(
    room,
    heat,
    members.map((
      member,
      i,
    ) => [member, i < 3 ? red : i === 3 ? [[0, UP], [5, 0], [2701, DONE]] : idle]),
  );
  const { entries } = await site.result();
  assert.deepEqual(ids.map((id) => entries.find(({ member }) => member === id)?.rank), [
    1,
    1,
    1,
    4,
    undefined,
  ]);
  assert.deepEqual((await room.view()).teams.map(({ name, points }) => [name, points]), [[
    "Red",
    100,
  ], ["Blue", 40]]);
});

Deno.test("a crew's round outlasts a ban, an erasure and a restore, and goes with its room", async () => {
  await using site = await twoServers(3);
  const { room, room: { members: [ada, bo, cy] }, store } = site;
  await cy.score("fire", "level-1");
  const heat = await room.addHeat(CREW);
  await sendMoves(room, heat, cy, [[0, 0], [1, UP]]);
  await moderate(store, "ban --keep-runs", (await cy.request("/api/me")).json.playerId);
  assertProblem(await sendMoves(room, heat, cy, [[2, 0]]), 403, /banned/);
  const moves = crewMoves(CREW, 2);
  await playByRequests(room, heat, [[ada, moves[0]], [bo, moves[1]]]);
  const { entries } = await site.result();
  assert.deepEqual(new Set(entries.map(({ name }) => name)), new Set([ada.name, bo.name]));
  await bo.request("/api/me", { method: "DELETE" });
  const path = `/api/runs/${entries.find(({ name }) => name === ada.name).runId}`;
  const run = (await ada.request(path)).json;
  assert.deepEqual(run.crew.hands.map(({ name }) => name).sort(), ["", "", ada.name]);
  assert.deepEqual(
    replay(crewGame(run.crew.hands.map(({ inputs }) => inputs)), CREW, []).outcome.score,
    run.score,
  );

  await using copy = await startLocal({ frozenAt: store.now() });
  assert.deepEqual(
    (await restoreText(copy.site.arcade.store, await exportText(store))).refused,
    [],
  );
  assert.deepEqual(await faultsIn(copy.site.arcade.store), []);
  assert.deepEqual(
    (await Object.assign(new Visitor(copy), { cookie: ada.cookie }).request(path)).json,
    run,
  );
  await room.host.request(room.path, { method: "DELETE" });
  assert.deepEqual((await dump(site.kv)).filter(([[kind]]) => kind.startsWith("room-")), []);
});

Deno.test("a silent player is waited for only briefly, and the sweep stores a round that all have left", async () => {
  await using site = await twoServers(2);
  const { room, room: { members: [ada, bo] } } = site;
  const heat = await room.addHeat({ live: true });
  await sendMoves(room, heat, bo, [[0, 0]]);
  await playByRequests(room, heat, [[ada, landing().moves]]);
  site.pass(10_000);
  await ada.request(livePath(room, heat));
  assert.deepEqual([(await site.result()).finishers, (await site.result()).isStored], [1, true]);

  const left = await room.addHeat({ live: true });
  await sendMoves(room, left, bo, [[0, 0], [280, UP]]);
  await playByRequests(room, left, [[ada, landing().moves.slice(0, -1)]]);
  assert.equal((await site.result()).finishers, 0);
  site.pass(3_600_000);
  await sweep(site.store, assert.fail);
  assert.equal((await site.result()).finishers, 1);
  assert.deepEqual((await dump(site.kv)).filter(([[kind]]) => kind.startsWith("room-moves")), []);
});

Deno.test(
  "sockets carry moves between two processes, and end for one who is removed",
  SOCKETS,
  async () => {
    await using site = await twoServers(2);
    const { room, room: { members: [ada, bo] }, ids } = site;
    bo.server = site.other;
    const heat = await room.addHeat(CREW);
    await assert.rejects(Wire.open(room, heat, ada, "http://elsewhere.test"));
    await assert.rejects(Wire.open(room, heat, new Visitor(site)));
    const [own, other] = [await Wire.open(room, heat, ada), await Wire.open(room, heat, bo)];
    const heard = [];
    other.onNews = ({ moves }) => heard.push(...moves);
    own.send([[0, 0], [5, UP]]);
    await until("the moves have crossed", () => heard.length === 2);
    assert.deepEqual(heard, [[ids[0], 0, 0], [ids[0], 5, UP]]);
    await room.host.request(`${room.path}/members/${ids[0]}`, { method: "DELETE" });
    await own.closed;
    other.send("no moves");
    await other.closed;
  },
);

Deno.test("Play together makes a room and seats its maker, and friends play on without them", async () => {
  await using site = await twoServers(0);
  const [maker, friend] = [new Visitor(site), new Visitor(site)];
  const make = async () =>
    (await maker.sendForm("/rooms", { together: "/lander?mode=level-3" })).headers.get("location");
  await maker.request("/lander");
  const [page, again] = [await make(), await make()];
  const path = `/api/rooms/${page.slice(3)}`;
  await friend.send(`${path}/members`, { name: "Bo" });
  const { friendly, standings } = (await friend.request(path)).json;
  assert.deepEqual([again, friendly, standings.length], [
    page,
    { game: "lander", mode: "level-3" },
    2,
  ]);
  const start = (who) => who.send(`${path}/rounds`, friendly);
  const leadsBack = async (who) => (await who.request("/")).text.includes(`${page}">Back to`);
  assert.equal(await leadsBack(maker), false);
  assert.equal((await start(friend)).status, 403);
  assert.deepEqual([(await start(maker)).json.heat, (await start(friend)).json.heat], [1, 1]);
  site.pass(200_000);
  assert.deepEqual([await leadsBack(maker), await leadsBack(friend)], [true, true]);
  assert.equal((await start(friend)).json.heat, 2);
});

Deno.test("Play together erases only rooms in which nothing was played, and else says why it cannot", async () => {
  await using site = await twoServers(0);
  const maker = new Visitor(site);
  const make = () => (site.pass(20_000), maker.sendForm("/rooms", { together: "/lander" }));
  const codes = async () => (await maker.request("/api/me")).json.rooms.map(({ code }) => code);
  const playIn = (code) =>
    maker.send(`/api/rooms/${code}/rounds`, { game: "lander", mode: "level-1" });
  await maker.request("/lander");
  const made = [];
  for (let i = 0; i < 25; i++) {
    made.push((await make()).headers.get("location").slice("/r/".length));
    if (i === 0) await playIn(made[0]);
  }
  const kept = new Set([made[0], ...made.slice(6)]);
  assert.deepEqual(new Set(await codes()), kept);

  for (const code of kept) await playIn(code);
  const { text } = await make();
  assert.match(text, /20 rooms for friends/);
  assert.doesNotMatch(text, /Ask for my seat back/);
  assert.deepEqual(new Set(await codes()), kept);
  assert.equal((await maker.send("/api/rooms", { title: "A class" })).status, 201);
});
