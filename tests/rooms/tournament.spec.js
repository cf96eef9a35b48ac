import assert from "node:assert/strict";
import { serialize } from "node:v8";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { showAt } from "../../client/rooms/room-show.ts";
import { PILOT_LIMITS } from "../../protocol/pilots.ts";
import { viewFor } from "../../server/rooms/views/view.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { botName, lessonSolution, TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, moderate, NOON } from "../support/arcade.js";
import { assertBelow } from "../support/bounds.js";
import { assertProblem } from "../support/problem.js";

const [SLOW, QUICK] = [4, 6].map((lesson) => lessonSolution("lander", lesson));
const THROWS = "export default (state) => state.tick < 9 ? 1 : secretName;";

const start = () => startLocal({ frozenAt: NOON, env: { RATE_LIMIT: "off" } });
const storeOf = (server) => server.site.arcade.store;
const places = async (room) =>
  (await room.view()).heats[0].entries.map(({ rank, name }) => `${rank} ${name.split(" ")[0]}`);

async function handedIn(server, sources, asked = {}) {
  const room = await TestRoom.open(server);
  const heat = await room.addHeat({ bots: true, rounds: 3, ...asked });
  for (const [i, source] of sources.entries()) {
    server.pass(1000);
    const member = await room.admit(botName(i));
    if (source) await room.handIn(member, heat, source);
  }
  const ids = (await room.view()).roster.map(({ member }) => member);
  return { room, heat, ids, pathOf: (i) => `${room.path}/heats/${heat.heat}/bots/${ids[i]}` };
}

async function run(room, heat) {
  await room.endHeat(heat);
  await room.runTournament(heat);
}

async function assertSound(server) {
  assert.deepEqual(await faultsIn(storeOf(server)), []);
}

Deno.test("a member hands in until the close, and only they and the host can read it", async () => {
  await using server = await start();
  const { room, heat, pathOf } = await handedIn(server, ["", ""]);
  const [auk, crane] = room.members;
  assert.equal((await room.handIn(auk, heat, SLOW)).status, 201);
  const again = await room.handIn(auk, heat, THROWS);
  assert.deepEqual([again.status, again.json.source], [200, THROWS]);
  server.pass(5000);
  assert.deepEqual((await room.handIn(auk, heat, THROWS)).json, again.json);
  assertProblem(await room.handIn(auk, heat, "/".repeat(30_001)), 400, /at most 30000/);
  assertProblem(await room.handIn(new Visitor(server), heat, SLOW), 403, /members/);
  assertProblem(await room.ticket(auk, heat), 409, /for bots/);
  assert.equal((await auk.request("/api/me/bot-heats")).json.heats[0].handIn.source, THROWS);
  assert.equal((await auk.request("/api/me")).json.rooms[0].pilots[0].source, THROWS);

  await run(room, heat);
  assertProblem(await room.handIn(auk, heat, SLOW), 410, /closed/);
  const { rounds: [{ runId, error }], member } = (await auk.request(pathOf(0))).json;
  assert.match(error, /tick 9.*secretName/);
  const paths = [
    pathOf(0),
    `${room.path}/heats/1/bots`,
    `${room.path}/heats/1/bots.zip`,
    `/r/${room.code}/bots?heat=1&member=${member}`,
  ];
  for (const path of paths) {
    assert.deepEqual([(await crane.request(path)).status, (await room.host.request(path)).status], [
      403,
      200,
    ], path);
  }
  for (
    const path of [
      room.path,
      `/api/runs/${runId}`,
      `/replay/${runId}`,
      `/r/${room.code}/results?heat=1`,
    ]
  ) {
    const { status, text } = await crane.request(path);
    assert.deepEqual([status, /secretName/.test(text)], [200, false], path);
  }
});

Deno.test("nobody is told the grounds before the close, and no round counts before it", async () => {
  await using server = await start();
  const { room, heat, pathOf } = await handedIn(server, [QUICK]);
  const { seeds, handIns: [{ handedInAt }] } =
    (await room.host.request(`${room.path}/heats/1/bots`)).json;
  assert.equal(seeds, undefined);
  const send = (who, change) =>
    who.send(pathOf(0), { handedInAt, rounds: [{ round: 1, inputs: [] }], ...change });
  assertProblem(await send(room.host), 409, /not closed/);
  assertProblem(
    await room.host.send(`${room.path}/heats`, {
      game: "fire",
      seconds: 60,
      bots: true,
      seed: 1,
    }),
    400,
    /nobody may know/,
  );
  await room.endHeat(heat);
  assertProblem(
    await room.host.send(`${room.path}/heats/1`, { addSeconds: 60 }, {}, "PATCH"),
    409,
    /open heat/,
  );
  assert.equal(new Set((await room.host.request(`${room.path}/heats/1/bots`)).json.seeds).size, 3);
  assertProblem(await send(room.members[0]), 403, /host/);
  assertProblem(
    await send(room.host, { handedInAt: new Date(0).toISOString() }),
    409,
    /not the pilot/,
  );
  assertProblem(await send(room.host, { rounds: [{ round: 4, inputs: [] }] }), 400, /1 to 3/);
});

Deno.test("equal bots tie, a bad one costs only itself, and the spreadsheet has each one's marks", async () => {
  await using server = await start();
  const { room, heat, ids, pathOf } = await handedIn(server, [SLOW, QUICK, THROWS, QUICK, ""]);
  await room.endHeat(heat);
  assert.deepEqual([await places(room), showAt(await room.view(), NOON + 99_000).is], [[], "heat"]);
  server.pass(3_600_000);
  await room.runTournament(heat);
  assert.deepEqual(await places(room), ["1 Crane", "1 Egret", "3 Auk"]);
  const view = await room.view();
  const now = server.site.arcade.now();
  assert.deepEqual([0, 30_000].map((ms) => showAt(view, now + ms).is), ["replay", "bots"]);
  assert.deepEqual(view.standings.map(({ points }) => points), [100, 100, 85, 0, 0]);

  const before = await dump(storeOf(server).kv);
  await room.runTournament(heat);
  assert.deepEqual(await dump(storeOf(server).kv), before, "A second tab changes nothing.");

  const rows = parse((await room.host.request(`${room.path}/results.csv`)).text, {
    bom: true,
    columns: true,
  });
  const cell = (i, heading) =>
    rows.find((row) => row["Member id"] === ids[i])[`Heat 1 Lander: ${heading}`];
  const times = (await room.host.request(pathOf(1))).json.rounds.map(({ score }) =>
    score.flightSeconds
  ).sort((a, b) => a - b);
  assert.equal(Number(cell(1, "median round’s flight seconds (s)")), times[1]);
  assert.deepEqual(
    [0, 2, 4].map((i) =>
      ["handed in (UTC)", "rounds finished, of 3", "errors", "rounds as good as the best bot"].map((
        each,
      ) => cell(i, each))
    ),
    [["2026-06-17 12:00", "3", "0", "0"], ["2026-06-17 12:00", "0", "3", "0"], ["", "", "", ""]],
  );
  const zip = await fetch(server.url + `${room.path}/heats/1/bots.zip`, {
    headers: { cookie: room.host.cookie },
  });
  const files = unzipSync(await zip.bytes());
  assert.deepEqual([Object.keys(files).length, strFromU8(files[`Auk_bot_1-${ids[0]}.js.txt`])], [
    4,
    SLOW,
  ]);
  await assertSound(server);
});

Deno.test("a pilot that plays as the best shipped bot does matches it in every round", async () => {
  await using server = await start();
  const source = `import { pilotOf } from "${import.meta.resolve("../../game/bots.ts")}";
    import { lander, SKILLS } from "slow-burn";
    export default (state, memory) => (memory.bot ??= pilotOf(lander, SKILLS.best, 0))(state);`;
  const { room, heat } = await handedIn(server, [source]);
  await run(room, heat);
  const [row] = parse((await room.host.request(`${room.path}/results.csv`)).text, {
    bom: true,
    columns: true,
  });
  assert.equal(row["Heat 1 Lander: rounds as good as the best bot"], "3");
});

Deno.test("a backup brings back pilots and rounds, on a shared level too", async () => {
  await using server = await start();
  const { mode } = await new Visitor(server).share("lander");
  const { room, heat, pathOf } = await handedIn(
    server,
    [QUICK, THROWS, "export default () => 0;"],
    { mode },
  );
  await run(room, heat);
  const seen = () =>
    Promise.all([0, 1, 2].map(async (i) => (await room.host.request(pathOf(i))).json));
  const before = [await seen(), await places(room)];
  await using copy = await start();
  copy.pass(60_000);
  const text = await exportText(storeOf(server));
  for (let i = 0; i < 2; i++) {
    assert.deepEqual((await restoreText(storeOf(copy), text)).refused, []);
  }
  room.host.server = copy;
  assert.deepEqual([await seen(), await places(room)], before);
  await assertSound(copy);
});

Deno.test("leaving erases a pilot, two seats keep the later one, and a ban stops handing in", async () => {
  await using server = await start();
  const { room, heat, ids, pathOf } = await handedIn(server, [SLOW, QUICK, THROWS]);
  const { runId } = (await room.members[2].score("lander", "level-1")).json;
  await moderate(storeOf(server), "ban --keep-runs", runId);
  assertProblem(await room.handIn(room.members[2], heat, SLOW), 403, /banned/);
  await run(room, heat);
  await room.members[2].request("/api/me", { method: "DELETE" });
  assert.doesNotMatch(await exportText(storeOf(server)), /secretName/);
  const { score } = (await room.view()).heats[0].entries[0];
  await room.host.send(`${room.path}/members/${ids[0]}/join`, { member: ids[1] });
  assert.equal((await room.host.request(pathOf(0))).json.source, QUICK);
  assert.deepEqual(
    (await room.view()).heats[0].entries.map((entry) => [entry.member, entry.score]),
    [[ids[0], score]],
  );
  await assertSound(server);
  await room.host.request(room.path, { method: "DELETE" });
  assert.doesNotMatch(
    JSON.stringify(
      await dump(storeOf(server).kv),
      (_, part) => typeof part === "bigint" ? 0 : part,
    ),
    /slow-burn/,
  );
});

Deno.test("the longest pilot fits the database, and so does a seat with the most bot heats", async () => {
  await using server = await start();
  const { room, heat } = await handedIn(server, [
    `//${"語".repeat(29_000)}\n${lessonSolution("firebreak", 1)}`,
  ], { game: "firebreak", rounds: 20 });
  await run(room, heat);
  const [{ value: seat }] = (await server.site.rooms.read(room.code)).seats;
  assert.equal(seat.results[1].tries, 20);
  const played = { best: seat.results[1].bot.rounds[1], tries: 999 };
  const results = Array.from(
    { length: 200 },
    (_, i) => structuredClone(i < PILOT_LIMITS.heatsInRoom ? seat.results[1] : played),
  );
  assertBelow(serialize({ ...seat, results }).length, 60_000, "the seat's size");
  for (let i = 1; i < PILOT_LIMITS.heatsInRoom; i++) await room.addHeat({ bots: true });
  assertProblem(
    await room.host.send(`${room.path}/heats`, { game: "fire", seconds: 60, bots: true }),
    409,
    /16 bot heats/,
  );
  assert.equal((await room.handIn(room.members[0], { heat: 2 }, "語".repeat(30_000))).status, 201);
});

Deno.test("a pilot keeps its language through the archive, a download and a restore", async () => {
  await using server = await start();
  const { room, heat, pathOf } = await handedIn(server, [QUICK, ""]);
  const [, crane] = room.members;
  const first = await room.handIn(crane, heat, "0");
  server.pass(1000);
  const second = await room.handIn(crane, heat, "0", "python");
  assert.deepEqual([first.json.language, second.json.language], ["javascript", "python"]);
  assert.notEqual(second.json.handedInAt, first.json.handedInAt);
  assertProblem(await room.handIn(crane, heat, "0", "ruby"), 400, /javascript or python/);
  assert.equal((await crane.request("/api/me")).json.rooms[0].pilots[0].language, "python");
  const { text } = await room.host.request(`${room.path}/heats/1/bots.txt`);
  assert.match(text, /^\/\/ =+ Auk\S+\.js\.txt[^]*\n# =+ Crane\S+\.py\.txt/);

  await using restored = await start();
  await restoreText(storeOf(restored), await exportText(storeOf(server)));
  const host = Object.assign(new Visitor(restored), { cookie: room.host.cookie });
  assert.equal((await host.request(pathOf(1))).json.language, "python");
});

Deno.test("a round's replay ends at its error, and the projector shows bots that never finish", async () => {
  await using server = await start();
  const { room, heat, pathOf } = await handedIn(server, [THROWS, lessonSolution("lander", 4)], {
    mode: "level-3",
  });
  await run(room, heat);
  const firstRoundOf = async (i) => (await room.host.request(pathOf(i))).json.rounds[0];
  assert.equal(
    (await room.host.request(`/api/runs/${(await firstRoundOf(0)).runId}`)).json.lastTick,
    9,
  );
  assert.match((await firstRoundOf(1)).failure, /^The fuel ran out/);
  const now = server.site.arcade.now();
  const shown = await viewFor(
    await server.site.rooms.find(room.code),
    { origin: "" },
    "screen",
    now,
  );
  assert.deepEqual(shown.heats[0].unplaced.map(({ name }) => name), [botName(0), botName(1)]);
  assert.equal(showAt(shown, now).is, "replay");
});
