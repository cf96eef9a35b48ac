// What each release stored and exported must keep working.

import assert from "node:assert/strict";
import { LISTINGS } from "../../server/admin/listings.ts";
import { boardKeys } from "../../server/boards/records.ts";
import { storeKeys } from "../../server/store/records.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { DIST, RUN, scratchFolder, startProcess } from "../../tools/rig/process.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import held from "../fixtures/held-v2.json" with { type: "json" };
import third from "../fixtures/held-v3.json" with { type: "json" };
import { dump, faultsIn, playerId } from "../support/arcade.js";
import { command } from "../support/command.js";
import { fixture, unpackDatabase } from "../support/fixtures.js";

Deno.test("format 1's database and export open whole, and replay to the same scores", async () => {
  await using folder = await scratchFolder();
  const exported = await Deno.readTextFile(fixture("export-v1.jsonl"));
  await unpackDatabase("database-v1", folder.path("stored"));
  await Deno.writeTextFile(folder.path("export"), exported);
  await command(["admin", "restore", folder.path("export")], { KV_PATH: folder.path("restored") });
  const facts = (text) => text.trim().split("\n").slice(1).map((line) => JSON.parse(line));
  for (const name of ["stored", "restored"]) {
    const env = { KV_PATH: folder.path(name) };
    assert.match((await command(["admin", "verify"], env)).stdout, /18 runs .* 0 faults/, name);
    assert.deepEqual(
      facts((await command(["admin", "export"], env)).stdout),
      facts(exported),
      name,
    );
    await using server = await startProcess(env);
    const returning = Object.assign(new Visitor(server), { cookie: `player=${"1".repeat(48)}` });
    const { name: player, progress } =
      (await returning.request("/api/me/summary?game=fire&mode=daily")).json;
    assert.deepEqual(
      [player, progress.streak],
      ["Bot 李 🔥", { days: 1, last: "2026-06-17" }],
      name,
    );
  }
});

const deviceNumbered = (server, digit) =>
  Object.assign(new Visitor(server), { cookie: `player=${String(digit).repeat(48)}` });

const ADDED_SINCE = [
  "cup",
  "cups",
  "teams",
  "teamNames",
  "roster",
  "savedCups",
  "warning",
  "unfinished",
];
const asFormat2 = (json) =>
  JSON.parse(json, (key, value) => ADDED_SINCE.includes(key) ? undefined : value);

for (const source of ["database", "export"]) {
  Deno.test(`format 2's ${source} opens whole, with all that its players still hold`, async () => {
    await using folder = await scratchFolder();
    const exported = await Deno.readTextFile(fixture("export-v2.jsonl"));
    if (source === "database") await unpackDatabase("database-v2", folder.path("db"));
    await using server = await startLocal({
      kv: await Deno.openKv(folder.path("db")),
      frozenAt: held.now,
    });
    const { store } = server.site.arcade;
    await store.finishAllJobs(assert.fail);
    if (source === "export") assert.deepEqual((await restoreText(store, exported)).refused, []);
    const facts = (text) =>
      new Set(
        text.trim().split("\n").slice(1).map((line) => ({ ...asFormat2(line), changedAt: 0 })),
      );
    assert.deepEqual(facts(await exportText(store)), facts(exported));
    assert.deepEqual(await faultsIn(store), []);

    const [ada, bo, cy, , , tablet] = [1, 2, 3, 4, 5, 6].map((digit) =>
      deviceNumbered(server, digit)
    );
    const roomPath = `/api/rooms/${held.room.code}`;
    const { text, json: room } = await ada.request(roomPath);
    assert.deepEqual(asFormat2(text), held.room);
    assert.deepEqual(room.cups.map(({ title, again }) => [title, again.heats.length]), [[
      "Cup 1",
      4,
    ]]);
    assert.deepEqual((await ada.request("/api/leaderboard/lander?mode=level-1")).json, held.board);
    assert.equal((await tablet.request("/api/me")).json.name, "Bot Bo");
    for (
      const [who, run] of [[ada, held.waiting.board], [bo, held.waiting.bot], [
        cy,
        held.waiting.heat,
      ]]
    ) {
      assert.equal((await who.send("/api/scores", run)).status, 201, run.ticket);
    }
    const { inputs } = (await ada.request(`/api/runs/${held.room.heats[0].entries[0].runId}`)).json;
    const copier = new Visitor(server);
    const copy = { ...await copier.play("lander", "level-1"), inputs, score: undefined };
    server.pass(60_000);
    assert.equal((await copier.send("/api/scores", copy)).json.code, "copied-run");

    const codes = source === "database" ? [held.recoveryKey, held.linkCode] : [held.recoveryKey];
    for (const code of codes) {
      assert.equal((await new Visitor(server).send("/api/me/devices", { code })).status, 200, code);
    }
    if (source === "export") return;
    const admin = Object.assign(new Visitor(server), { cookie: held.adminCookie });
    assert.equal((await admin.request("/admin")).status, 200);
  });
}

Deno.test("a database that format 2 left stuck in a merge, and in erasures, opens and finishes them", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db") };
  await unpackDatabase("database-v2-stuck", env.KV_PATH);
  const { code, stdout } = await command(["admin", "verify"], env);
  assert.match(stdout, /the job "merge".* is unfinished. Finishing it.[^]*71 runs .* 0 faults/);
  assert.equal(code, 0);
  const { stderr } = await command(["admin", "export"], env);
  assert.equal(
    stderr,
    "Exported 1 player and 71 runs on the boards, and 1 room with 1 member and 2 runs.\n",
  );
  using kv = await Deno.openKv(env.KV_PATH);
  const left = Deno.inspect(await dump(kv), {
    depth: 9,
    iterableLimit: 1e6,
    strAbbreviateSize: 99,
  });
  assert.doesNotMatch(left, /Bot (Old|Host|Leaver|Gone)/);
});

Deno.test("a migration survives kill -9 midway, and two processes that start at once", async () => {
  await using folder = await scratchFolder();
  const env = { KV_PATH: folder.path("db"), PORT: "0" };
  await unpackDatabase("database-v1", env.KV_PATH);
  using kv = await Deno.openKv(env.KV_PATH);
  // These players' dailies are enough for many batches, and some batches end among one player's.
  const [players, days] = [1000, 29];
  for (let player = 0; player < players; player++) {
    const atomic = kv.atomic();
    for (let day = 1; day <= days; day++) {
      const date = `2026-01-${String(day).padStart(2, "0")}`;
      const run = { id: date, playerId: playerId(player), game: "fire", mode: "daily", date };
      atomic.set(boardKeys.played(run.playerId, run.game, run.mode, run.id), run);
    }
    await atomic.commit();
  }

  const mark = () =>
    kv.get(storeKeys.jobs("the database")).then(({ value }) => value?.[0] ?? null, () => null);
  const doomed = new Deno.Command(Deno.execPath(), { args: [...RUN, DIST], env, stdout: "null" })
    .spawn();
  while (!(await mark())?.after);
  doomed.kill("SIGKILL");
  await doomed.status;
  assert.ok(await mark(), "The kill must land before the migration has ended.");

  const servers = await Promise.all([startProcess(env), startProcess(env)]);
  await Promise.all(servers.map((server) => server.stop()));
  assert.deepEqual(
    [(await kv.get(storeKeys.format())).value, await mark()],
    [4, null],
    "It has ended.",
  );
  for (let player = 0; player < players; player++) {
    const { value } = await kv.get(boardKeys.days(playerId(player), "fire"));
    assert.deepEqual(value, [[20454, 20454 + days - 1]], `The days of player ${player}`);
  }
  assert.match((await command(["admin", "verify"], env)).stdout, /18 runs .* 0 faults/);
});

for (const source of ["database", "export"]) {
  Deno.test(`format 3's ${source} opens whole, and its finished heats keep their places`, async () => {
    await using folder = await scratchFolder();
    const exported = await Deno.readTextFile(fixture("export-v3.jsonl"));
    if (source === "database") await unpackDatabase("database-v3", folder.path("db"));
    await using server = await startLocal({
      kv: await Deno.openKv(folder.path("db")),
      frozenAt: third.now,
    });
    const { store } = server.site.arcade;
    await store.finishAllJobs(assert.fail);
    if (source === "export") assert.deepEqual((await restoreText(store, exported)).refused, []);
    const facts = (text) =>
      new Set(
        text.trim().split("\n").slice(1, -1).map((line) => JSON.parse(line))
          .filter(({ type }) => type !== "final").map((line) => ({
            ...line,
            banned: line.type === "player" && line.banned,
          })),
      );
    assert.deepEqual(facts(await exportText(store)), facts(exported));
    assert.deepEqual(await faultsIn(store), []);

    const [host, ada, , , di] = [third.cookies.host, ...third.cookies.members]
      .map((cookie) => Object.assign(new Visitor(server), { cookie }));
    const roomPath = `/api/rooms/${third.room.code}`;
    const read = async () =>
      JSON.parse((await host.request(roomPath)).text.replaceAll(server.url, ""));
    const expected = { ...structuredClone(third.room), unfinished: [4, 5] };
    // One of this heat's two pilots is a banned player's, and has yet to be run.
    expected.heats[3].handedIn = 1;
    // Nor do they count for their team in the open heat, whose 100 points are now shared by two.
    expected.teams[0].points = 276.2;
    assert.deepEqual(await read(), expected);
    const csv = (await host.request(`${roomPath}/results.csv`)).text;
    assert.equal(
      csv.replace(/"(Status|Not final[^"]*)",/g, ""),
      third.csv.replaceAll("259.5", "276.2"),
    );
    assert.deepEqual(
      (await ada.request("/api/leaderboard/firebreak?mode=daily")).json,
      third.board,
    );
    assert.match((await LISTINGS.levels(store)).join(), new RegExp(third.levels.hidden));
    for (const run of Object.values(third.waiting)) {
      assert.equal((await di.send("/api/scores", run)).status, 201);
    }
    assert.equal(
      (await new Visitor(server).send("/api/me/devices", { code: third.recoveryKey })).status,
      200,
    );

    const [winner, ...others] = expected.cups[0].standings;
    await host.request(`${roomPath}/members/${winner.member}`, { method: "DELETE" });
    const [cup] = (await read()).cups;
    assert.deepEqual([cup.standings, cup.teams], [others, expected.cups[0].teams]);
  });
}
