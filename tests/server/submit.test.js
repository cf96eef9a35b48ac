import assert from "node:assert/strict";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { SKILLS } from "../../game/skill.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { mainBoard } from "../../server/boards/boards.ts";
import { readStreak } from "../../server/boards/progress.ts";
import { readPage } from "../../server/boards/standings.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { erasePlayer } from "../../server/players/erasing.ts";
import { renamePlayer } from "../../server/players/renaming.ts";
import { packInputs, unpackInputs } from "../../server/runs/packed-inputs.ts";
import {
  caller,
  dump,
  moderate,
  played,
  playerId,
  scored,
  testArcade,
  ticketFor,
} from "../support/arcade.js";
import { anyInputs, forAll } from "../support/property.js";

const [ADA, BOB] = [playerId(1), playerId(2)];
const top = (arcade, mode = "level-1") =>
  readPage(arcade.store, mainBoard(courseOf(lander, mode), arcade.time), { limit: 9 });

async function assertRefused(arcade, player, submission, code) {
  const before = await dump(arcade.kv);
  await assert.rejects(submitRun(arcade, caller(player), submission), { code });
  assert.deepEqual(await dump(arcade.kv), before);
}

Deno.test("submitRun stores the replay's own score, and needs none to be sent", async () => {
  using arcade = await testArcade();
  const { score, ...submission } = await played(arcade, ADA);
  const { receipt, created } = await submitRun(arcade, caller(ADA), submission);
  assert.deepEqual([receipt.score, receipt.personalBest, created], [score, true, true]);
  assert.deepEqual(
    receipt.ranks.map(({ by, period, rank }) => `${by} ${period} ${rank}`),
    ["speed all 1", "speed week 1", "time all 1", "time week 1"],
  );
});

Deno.test("a refusal stores nothing, and does not spend the ticket", async () => {
  using arcade = await testArcade();
  const good = await played(arcade, ADA);
  await assertRefused(
    arcade,
    ADA,
    { ...good, score: { ...good.score, landingSpeed: 0.001 } },
    "wrong-score",
  );
  await assertRefused(arcade, ADA, { ...good, inputs: [] }, "no-score");
  await assertRefused(arcade, ADA, { ...good, name: " " }, "bad-name");
  await assertRefused(arcade, ADA, { ...good, name: undefined }, "bad-name");
  await assertRefused(arcade, BOB, good, "bad-ticket");
  assert.ok((await submitRun(arcade, caller(ADA), good)).created, "The ticket is unspent.");
});

Deno.test("a ticket binds run, player, game, mode, seed, rules version and time", async () => {
  using arcade = await testArcade();
  using stranger = await testArcade();
  const good = await played(arcade, ADA);
  for (const [i, value] of ["0".repeat(20), BOB, "fire", "level-2", 12, 2, 0].entries()) {
    const ticket = good.ticket.split(".").with(i, value).join(".");
    await assertRefused(arcade, i === 1 ? BOB : ADA, { ...good, ticket }, "bad-ticket");
  }
  await assertRefused(arcade, ADA, await played(stranger, ADA), "bad-ticket");
});

Deno.test("issuing a ticket writes nothing", async () => {
  using arcade = await testArcade();
  await arcade.keyring.current();
  const before = await dump(arcade.kv);
  for (const mode of ["classic", "daily", "level-1"]) await ticketFor(arcade, ADA, fire, mode);
  assert.deepEqual(await dump(arcade.kv), before);
});

Deno.test("a run cannot arrive sooner than it takes to play, and may take up to a day", async () => {
  using arcade = await testArcade();
  const issuedAt = arcade.time;
  const idle = async () => ({
    ...await ticketFor(arcade, ADA, fire, "classic"),
    name: "Ada",
    inputs: [],
  });
  const [prompt, slow, late] = [await idle(), await idle(), await idle()];
  arcade.time = issuedAt + 29_000;
  await assertRefused(arcade, ADA, prompt, "too-soon");
  arcade.time = issuedAt + 30_000;
  assert.ok((await submitRun(arcade, caller(ADA), prompt)).created, "Just in time is accepted.");
  arcade.time = issuedAt + DAY_MS;
  assert.ok((await submitRun(arcade, caller(ADA), slow)).created, "A day late is accepted.");
  arcade.time++;
  await assertRefused(arcade, ADA, late, "ticket-expired");
  assert.equal((await submitRun(arcade, caller(ADA), slow)).created, false);
});

Deno.test("submitting is idempotent, also when copies race", async () => {
  using arcade = await testArcade();
  const submission = await played(arcade, ADA);
  const results = await Promise.all(
    Array.from({ length: 8 }, () => submitRun(arcade, caller(ADA), submission)),
  );
  assert.equal(results.filter(({ created }) => created).length, 1);
  for (const { receipt } of results) assert.deepEqual(receipt, results[0].receipt);
  assert.equal((await top(arcade)).total, 1);
});

Deno.test("a ticket is spent by one run, also when two race", async () => {
  using arcade = await testArcade();
  const first = await played(arcade, ADA);
  const second = { ...await played(arcade, ADA), ticket: first.ticket };
  const results = await Promise.allSettled(
    [first, second].map((run) => submitRun(arcade, caller(ADA), run)),
  );
  assert.deepEqual(results.map(({ reason }) => reason?.code).sort(), ["ticket-spent", undefined]);
});

Deno.test("another player's run is refused, however its inputs are padded", async () => {
  using arcade = await testArcade();
  const original = await played(arcade, ADA);
  await submitRun(arcade, caller(ADA), original);
  const { ticket } = await played(arcade, BOB);
  const padded = [...original.inputs.map(([tick, buttons]) => [tick, buttons | 4]), [7000, 1]];
  for (const inputs of [original.inputs, padded]) {
    await assertRefused(arcade, BOB, { ...original, ticket, inputs }, "copied-run");
  }
});

Deno.test("two players may both send a trivial run", async () => {
  using arcade = await testArcade();
  for (const player of [ADA, BOB]) {
    const { ticket } = await played(arcade, player, "fire");
    assert.ok(
      (await submitRun(arcade, caller(player), { ticket, name: "Ada", inputs: [[5, 1], [9, 0]] }))
        .created,
    );
  }
});

Deno.test("a board holds a player's best whole run, and a worse one is no personal best", async () => {
  using arcade = await testArcade();
  const best = await scored(arcade, ADA, "fire", "level-1", SKILLS.best);
  const { ticket } = await played(arcade, ADA, "fire");
  const { receipt } = await submitRun(arcade, caller(ADA), { ticket, inputs: [] });
  assert.equal(receipt.personalBest, false);
  assert.ok(
    receipt.ranks.every(({ runId, total }) => runId === best.runId && total === 1),
    "Every rank is that of the best run.",
  );
});

Deno.test("the daily is one round for everyone on a date, and its seed rests on the secret", async () => {
  using arcade = await testArcade();
  using other = await testArcade();
  const seed = async (on, player) => (await ticketFor(on, player, lander, "daily")).seed;
  const today = await seed(arcade, ADA);
  assert.equal(await seed(arcade, BOB), today);
  assert.notEqual(await seed(other, ADA), today);
  arcade.time += DAY_MS / 2;
  assert.notEqual(await seed(arcade, ADA), today);
});

Deno.test("a daily that ends after midnight counts for the day it began", async () => {
  using arcade = await testArcade();
  arcade.time += DAY_MS / 2 - 1000;
  await scored(arcade, ADA, "lander", "daily");
  assert.equal((await top(arcade, "daily")).total, 0);
  arcade.time -= DAY_MS / 2;
  assert.equal((await top(arcade, "daily")).total, 1);
});

Deno.test("a streak counts days in a row, and lasts until a whole day is missed", async () => {
  using arcade = await testArcade();
  const streaks = [];
  for (const plays of [true, true, false, false, true]) {
    if (plays) await scored(arcade, ADA, "lander", "daily");
    streaks.push(await readStreak(arcade, ADA, lander));
    arcade.time += DAY_MS;
  }
  assert.deepEqual(streaks, [1, 2, 2, 0, 1]);
});

Deno.test("a rename shows on the boards, and a tag tells two of one name apart", async () => {
  using arcade = await testArcade();
  await scored(arcade, ADA);
  await scored(arcade, BOB);
  for (const player of [ADA, BOB]) await renamePlayer(arcade.store, caller(player), " Zoe\u0308 ");
  const [first, second] = (await top(arcade)).entries;
  assert.deepEqual([first.name, second.name], ["Zoë", "Zoë"]);
  assert.notEqual(first.tag, second.tag);
});

Deno.test("erasing leaves no trace of a player", async () => {
  using arcade = await testArcade();
  for (const mode of ["classic", "daily", "level-1", "level-1"]) {
    await scored(arcade, ADA, "lander", mode);
  }
  assert.equal((await arcade.store.values(["played", ADA])).length, 4);
  await erasePlayer(arcade.store, caller(ADA));
  const left = (await dump(arcade.kv)).filter(([, value]) => value?.value !== 0n);
  assert.deepEqual([...new Set(left.map(([[kind]]) => kind))], [
    "activity",
    "bytes",
    "erased",
    "format",
    "revision",
    "secrets",
  ]);
  assert.ok(
    !Deno.inspect(left, { depth: 9 }).includes(ADA),
    "The note of the erasure has only a hash.",
  );
});

Deno.test("a ban removes a player's runs, refuses new ones, and outlasts erasing", async () => {
  using arcade = await testArcade();
  await scored(arcade, ADA);
  await moderate(arcade.store, "ban", ADA);
  assert.equal((await top(arcade)).total, 0);
  await erasePlayer(arcade.store, caller(ADA));
  await assertRefused(arcade, ADA, await played(arcade, ADA), "banned");
});

Deno.test("packed inputs unpack to the same, and the busiest flight fits a KV value", async () => {
  await forAll(
    [anyInputs],
    50,
    (inputs) => assert.deepEqual(unpackInputs(packInputs(inputs)), inputs),
  );
  assert.ok(
    packInputs(Array.from({ length: 7200 }, (_, tick) => [tick, tick % 2])).length < 60_000,
  );
});

Deno.test("a removed run cannot be sent again, on its own ticket or on a new one", async () => {
  using arcade = await testArcade();
  const submission = await played(arcade, ADA);
  await moderate(
    arcade.store,
    "remove",
    (await submitRun(arcade, caller(ADA), submission)).receipt.runId,
  );
  const { ticket } = await played(arcade, ADA);
  await assertRefused(arcade, ADA, submission, "removed");
  await assertRefused(arcade, ADA, { ...submission, ticket }, "removed");
});
