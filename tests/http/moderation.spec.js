import assert from "node:assert/strict";
import * as fc from "fast-check";
import { newLink } from "../../server/admin/access.ts";
import { LISTINGS } from "../../server/admin/listings.ts";
import { exportLines } from "../../server/backup/export.ts";
import { restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { faultsIn, moderate, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";
import { forAll } from "../support/property.js";

const BOARD = "/api/leaderboard/lander?mode=level-1";
const start = (env) => startLocal({ frozenAt: NOON, env });
const namesOn = async (visitor, path = BOARD) =>
  (await visitor.request(path)).json.entries.map(({ name }) => name);

async function hostOf(server) {
  const host = new Visitor(server);
  await host.enter(`/admin/enter?key=${await newLink(server.site.arcade.store)}`);
  return host;
}

function press(host, action, subject, more = {}) {
  const headers = { "content-type": "application/x-www-form-urlencoded", ...more };
  return host.request("/admin", {
    method: "POST",
    headers,
    body: new URLSearchParams({ action, subject }),
  });
}

async function botRun(visitor, run) {
  const { ticket, seed } =
    (await visitor.send("/api/tickets", { game: "lander", mode: "level-1", bot: true })).json;
  const { inputs } = run ?? scoringRun("lander", { mode: "level-1", seed });
  visitor.server.pass(60_000);
  return await visitor.send("/api/scores", { ticket, inputs, name: visitor.name });
}

Deno.test("the admin's page is shut but to one use of a fresh link, and shuts again", async () => {
  await using server = await start();
  const { arcade } = server.site;
  const [host, other] = [new Visitor(server), new Visitor(server)];
  const { runId } = (await other.score("lander", "level-1")).json;
  for (const path of ["/admin", `/admin/players/${runId}`]) {
    assert.equal((await other.request(path)).status, 403);
  }
  assert.equal((await press(other, "hide", runId)).status, 403);

  const old = await newLink(arcade.store);
  server.pass(15 * 60_000);
  const link = `/admin/enter?key=${await newLink(arcade.store)}`;
  assert.equal((await host.enter(`/admin/enter?key=${old}`)).status, 403);
  assert.match((await host.enter(link)).headers.get("set-cookie"), /^admin=.*HttpOnly/);
  assert.equal((await other.enter(link)).status, 403);
  assert.equal(
    (await press(host, "hide", runId, { origin: "https://elsewhere.example" })).status,
    403,
  );
  assert.deepEqual(await namesOn(other), ["Ada"]);
  assert.equal((await host.request("/admin")).status, 200);
  server.pass(8 * 3_600_000);
  assert.equal((await host.request("/admin")).status, 403);

  const again = await hostOf(server);
  await press(again, "close", "");
  assert.equal((await again.request("/admin")).status, 403);
});

Deno.test("a report counts once for each player, is limited, and closes when its run is hidden", async () => {
  await using server = await start();
  const [ada, bo] = [new Visitor(server, "<i>Ada"), new Visitor(server)];
  const runIds = [];
  for (let i = 0; i < 11; i++) runIds.push((await ada.score("lander", "level-1")).json.runId);
  const report = (runId) => bo.send("/api/reports", { runId, reason: "name" });
  assertProblem(await report(runIds[0]), 400, /cookie/);
  await bo.request("/");
  for (const runId of [runIds[0], ...runIds.slice(0, 10)]) {
    assert.equal((await report(runId)).status, 204);
  }
  assertProblem(await report(runIds[10]), 429, /Too many reports/);

  const host = await hostOf(server);
  const { text } = await host.request("/admin");
  assert.equal(text.match(/offensive \(1\)/g).length, 10);
  assert.ok(!text.includes("<i>"));
  await press(host, "hide", runIds[0]);
  assert.equal((await host.request("/admin")).text.match(/data-report/g).length, 9);
  const statuses = [bo, ada, host].map(async (each) =>
    (await each.request(`/replay/${runIds[0]}`)).status
  );
  assert.deepEqual(await Promise.all(statuses), [404, 200, 200]);
});

Deno.test("a reset name leaves every board, cannot be taken again, and can be given back", async () => {
  await using server = await start();
  const troll = new Visitor(server, "Mr Smelly");
  await troll.score("lander", "level-1");
  const { tag } = (await troll.request("/api/me")).json;
  const { arcade } = server.site;
  await moderate(arcade.store, "reset-name", `#${tag}`);
  await troll.score("lander", "level-1");
  assertProblem(
    await troll.send("/api/me", { name: "mr  SMELLY." }, {}, "PATCH"),
    422,
    /taken that name away/,
  );
  assert.deepEqual(await namesOn(troll), [`Player ${tag}`]);
  assert.match((await LISTINGS.find(arcade.store, "smel")).join(), new RegExp(tag));
  await moderate(arcade.store, "restore-name", tag.toLowerCase());
  assert.deepEqual(await namesOn(troll), ["Mr Smelly"]);
  assert.deepEqual(
    (await LISTINGS.log(arcade.store)).map((line) => line.split(" ").at(-2)).sort(),
    [
      "reset-name",
      "restore-name",
    ],
  );
});

Deno.test("a merge does not bring back a name that was reset", async () => {
  await using server = await start();
  const [troll, twin] = [1, 2].map(() => new Visitor(server, "Mr Smelly"));
  const { runId } = (await troll.score("lander", "level-1")).json;
  await moderate(server.site.arcade.store, "reset-name", runId);
  const standIn = await namesOn(troll);
  await twin.score("lander", "level-2");
  const { code } = (await twin.send("/api/me/link", {})).json;
  await troll.send("/api/me/devices", { code, merge: true });
  assert.deepEqual(await namesOn(troll, "/api/leaderboard/lander?mode=level-2"), standIn);
  assertProblem(await troll.send("/api/me", { name: "Mr Smelly" }, {}, "PATCH"), 422, /taken/);
});

Deno.test("after any actions the ranks are right, a backup agrees, and undoing them all restores the boards", async () => {
  await using server = await start({ RATE_LIMIT: "off" });
  const { arcade, arcade: { store } } = server.site;
  const people = ["Ada", "Bo", "Cy"].map((name) => new Visitor(server, name));
  const runs = [];
  for (const person of [...people, ...people]) {
    for (const mode of ["level-1", "daily"]) {
      runs.push({ person, mode, ...(await person.score("lander", mode)).json });
    }
  }
  const UNDO = {
    "hide": "unhide",
    "to-bots": "from-bots",
    "ban --keep-runs": "unban",
    "reset-name": "restore-name",
  };
  const boardsAt = (server) =>
    Promise.all(
      ["", "&scope=bots"].map(async (scope) =>
        (await new Visitor(server).request(BOARD + scope)).json
      ),
    );
  const before = await boardsAt(server);

  const deed = fc.tuple(fc.constantFrom(...Object.keys(UNDO)), fc.nat(runs.length - 1));
  await forAll([fc.array(deed, { minLength: 1, maxLength: 6 })], 15, async (chosen) => {
    const deeds = chosen.map(([action, i]) => [action, runs[i]]);
    for (const [action, { runId }] of deeds) await moderate(arcade.store, action, runId);
    const did = (action, run) =>
      deeds.some(([done, on]) =>
        done === action && (action === "hide" ? on === run : on.person === run.person)
      );
    const boards = await boardsAt(server);
    for (const [i, { entries }] of boards.entries()) {
      const ranked = runs.filter((run) =>
        run.mode === "level-1" && !did("hide", run) && !did("ban --keep-runs", run) &&
        did("to-bots", run) === (i === 1)
      )
        .sort((a, b) =>
          a.score.flightSeconds - b.score.flightSeconds ||
          a.score.landingSpeed - b.score.landingSpeed
        );
      const bests = [...Map.groupBy(ranked, ({ person }) => person).values()].map(([best]) =>
        best.runId
      );
      assert.deepEqual(
        entries.map(({ runId, rank }) => [runId, rank]),
        bests.map((id, i) => [id, i + 1]),
      );
    }
    assert.deepEqual(await faultsIn(store), []);
    const backup = await Array.fromAsync(exportLines(store));
    await using copy = await start();
    await restoreText(copy.site.arcade.store, backup.join(""));
    assert.deepEqual(await boardsAt(copy), boards);
    assert.deepEqual(
      (await Array.fromAsync(exportLines(copy.site.arcade.store))).slice(1),
      backup.slice(1),
    );

    for (const [action, { runId }] of deeds) {
      await moderate(arcade.store, UNDO[action], runId).catch(({ message }) =>
        assert.match(message, /no name to give back/)
      );
    }
    assert.deepEqual(await boardsAt(server), before);
  });
});

Deno.test("plays and players are counted by day, game and level, and hold no player's id", async () => {
  await using server = await start();
  const [ada, bo] = [new Visitor(server), new Visitor(server, "Bo")];
  await ada.score("lander", "level-2");
  for (let i = 0; i < 11; i++) await ada.score("lander", "level-1");
  await ada.score("lander", "level-2");
  await bo.score("fire", "level-1");
  await botRun(bo);
  const room = await TestRoom.open(server, 1);
  await room.playAll(await room.addHeat());
  server.pass(86_400_000);
  await ada.score("lander", "level-1");
  const { arcade } = server.site;
  assert.deepEqual((await LISTINGS.activity(arcade.store)).map((line) => line.slice(8)), [
    "17  all: 15 plays, 2 players",
    "17  fire: 1 plays, 1 players",
    "17  lander: 14 plays, 1 players",
    "17  fire level-1: 1 plays, 1 players",
    "17  lander bots: 1 plays, 0 players",
    "17  lander level-1: 11 plays, 1 players",
    "17  lander level-2: 2 plays, 1 players",
    "17  lander rooms: 1 plays, 0 players",
    "18  all: 1 plays, 1 players",
    "18  lander: 1 plays, 1 players",
    "18  lander level-1: 1 plays, 1 players",
  ]);
  const counted = (await Array.fromAsync(exportLines(arcade.store))).filter((line) =>
    line.includes('"activity"')
  );
  assert.doesNotMatch(counted.join(), /[0-9a-f]{8}/);

  const host = await hostOf(server);
  await press(host, "remove-room", room.code);
  assert.equal((await room.host.request(room.path)).status, 404);
});

Deno.test("a bot's run is on the bots' boards alone, labelled, and no person can send it", async () => {
  await using server = await start();
  const [ada, bo] = [new Visitor(server), new Visitor(server, "Bo")];
  const { runId, bot, progress } = (await botRun(ada)).json;
  assert.deepEqual([bot, progress.best, await namesOn(bo)], [true, undefined, []]);
  assert.equal((await bo.request(`${BOARD}&scope=bots`)).json.entries[0].bot, true);
  for (const path of [`/replay/${runId}`, `/lander?ghost=${runId}`]) {
    assert.match((await bo.request(path)).text, /Ada \(bot\)/);
  }
  assert.match(
    (await bo.request("/leaderboard/lander?mode=level-1&scope=bots")).text,
    /Ada.*, bot/,
  );

  const run = (await bo.request(`/api/runs/${runId}`)).json;
  assert.equal((await botRun(bo, run)).json.ranks[0].rank, 1);
  await bo.request("/api/me", { method: "DELETE" });
  const { ticket } = await ada.play("lander", "level-1");
  server.pass(60_000);
  assertProblem(
    await ada.send("/api/scores", { ticket, inputs: run.inputs }),
    409,
    /exactly this run/,
  );
  const asBot = (await ada.send("/api/tickets", { game: "fire", bot: true })).json.ticket;
  assertProblem(
    await ada.send("/api/scores", { ticket: asBot.replace(".bot", ""), inputs: [] }),
    400,
    /did not issue/,
  );
});
