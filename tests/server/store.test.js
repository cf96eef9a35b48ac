import assert from "node:assert/strict";
import { readSecrets } from "../../server/runs/keyring.ts";
import { Breaker } from "../../server/store/breaker.ts";
import { storeKeys } from "../../server/store/records.ts";
import { Store } from "../../server/store/store.ts";
import { NewerFormat, prepareDatabase } from "../../server/upkeep/migrations.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import { dump } from "../support/arcade.js";

Deno.test("Store waits for a locked file", async () => {
  let locks = 3;
  const get = () =>
    locks-- > 0 ? Promise.reject(new Error("database is locked")) : Promise.resolve({ value: 1 });
  assert.equal((await new Store({ get }).get(["key"])).value, 1);
});

Deno.test("Store gives up on a database that fails or hangs, with a 503", async () => {
  for (
    const get of [() => Promise.reject(new Error("disk I/O error")), () => new Promise(() => {})]
  ) {
    await assert.rejects(new Store({ get }, { patienceMs: 5 }).get(["key"]), { status: 503 });
  }
});

Deno.test("prepareDatabase makes one secret, whoever races to", async () => {
  using kv = await Deno.openKv(":memory:");
  const secretsOf = (store) => prepareDatabase(store).then(() => readSecrets(store));
  const [first, second] = await Promise.all([secretsOf(new Store(kv)), secretsOf(new Store(kv))]);
  assert.deepEqual([first.length, first], [1, second]);
});

Deno.test("prepareDatabase refuses a newer format, and leaves it untouched", async () => {
  using kv = await Deno.openKv(":memory:");
  await kv.set(["format"], 99);
  await assert.rejects(prepareDatabase(new Store(kv)), NewerFormat);
  assert.deepEqual(await dump(kv), [[["format"], 99]]);
});

Deno.test("one call that is lost for good does not make a healthy database count as down", async () => {
  const breaker = new Breaker({ slots: 4, patienceMs: 40, stallMs: 10 });
  const lost = breaker.call(() => new Promise(() => {}));
  await breaker.call(() => Promise.resolve());
  await assert.rejects(lost, { status: 503 });
  assert.equal(await breaker.call(() => Promise.resolve("answer")), "answer");
});

Deno.test("a job that fails is logged and kept for later, and holds up no other", async () => {
  using kv = await Deno.openKv(":memory:");
  let isBroken = true;
  const job = {
    name: "note",
    subjectOf: ({ who }) => who,
    passes: () => [],
    finish: (tx, { who }) => who === "a" && isBroken ? assert.fail("a bug") : tx.set([who], true),
  };
  for (const who of "ab") {
    await kv.set(storeKeys.jobs(who), [{ job: "note", input: { who }, pass: 0 }]);
  }
  const store = new Store(kv, { jobs: [job] });
  const logged = [];
  await store.finishAllJobs((line) => logged.push(line));
  assert.deepEqual(logged, ["A job on a failed, and will be tried again: a bug"]);
  assert.deepEqual((await dump(kv)).map(([key]) => key.join()), ["b", "jobs,a"]);
  isBroken = false;
  await sweep(store, assert.fail);
  assert.deepEqual((await dump(kv)).map(([key]) => key.join()), ["a", "b"]);
});
