import assert from "node:assert/strict";
import { Breaker } from "../../leaderboard/breaker.ts";
import { NewerFormat, prepareDatabase } from "../../leaderboard/migrations.ts";
import { Store } from "../../leaderboard/store.ts";
import { dump, testArcade } from "../support/arcade.js";

Deno.test("Store waits for a locked file", async () => {
  let locks = 3;
  const get = () =>
    locks-- > 0 ? Promise.reject(new Error("database is locked")) : Promise.resolve("value");
  assert.equal(await new Store({ get }).get(["key"]), "value");
});

Deno.test("Store gives up on a database that fails or hangs, with a 503", async () => {
  for (
    const get of [() => Promise.reject(new Error("disk I/O error")), () => new Promise(() => {})]
  ) {
    await assert.rejects(new Store({ get }, { patienceMs: 5 }).get(["key"]), { status: 503 });
  }
});

Deno.test("prepareDatabase makes one secret, whoever races to", async () => {
  using arcade = await testArcade();
  const [first, second] = await Promise.all([
    prepareDatabase(arcade.store),
    prepareDatabase(arcade.store),
  ]);
  assert.deepEqual([first.length, first], [1, second]);
});

Deno.test("prepareDatabase refuses a newer format, and leaves it untouched", async () => {
  using arcade = await testArcade();
  await arcade.kv.set(["format"], 99);
  await assert.rejects(prepareDatabase(arcade.store), NewerFormat);
  assert.deepEqual(await dump(arcade.kv), [[["format"], 99]]);
});

Deno.test("one call that is lost for good does not make a healthy database count as down", async () => {
  const breaker = new Breaker({ slots: 4, patienceMs: 40, stallMs: 10 });
  const lost = breaker.call(() => new Promise(() => {}));
  await breaker.call(() => Promise.resolve());
  await assert.rejects(lost, { status: 503 });
  assert.equal(await breaker.call(() => Promise.resolve("answer")), "answer");
});
