// Every write and every job, with each of its commits made to fail, to land twice, and to be the last
// thing that the process does. The database must end as it does when nothing goes wrong.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { ENDPOINTS } from "../../protocol/endpoints/all.ts";
import { ACTIONS } from "../../server/admin/actions.ts";
import { Store } from "../../server/store/store.ts";
import { JOBS, unfinishedJobs } from "../../server/upkeep/jobs.ts";
import { MIGRATIONS, prepareDatabase } from "../../server/upkeep/migrations.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { dump, faultsIn, NOON } from "../support/arcade.js";
import { assertAbove, assertBelow } from "../support/bounds.js";
import { FaultyKv } from "../support/faulty-kv.js";
import { unpackDatabase } from "../support/fixtures.js";
import { backupOf, SIZES, WRITES } from "../support/writes.js";

/** A second try has a count of its own in each `pulse`, with its news, and may leave other counters at zero. */
async function contentsOf({ real }) {
  return (await dump(real))
    .filter(([[kind], value]) =>
      !["commit", "room-news", "class-news"].includes(kind) && value?.value !== 0n
    )
    .map(([key, value]) =>
      key[0].endsWith("-pulse")
        ? [key]
        : key[0] === "room-moves"
        ? [key.slice(0, -1), value]
        : [key, value]
    );
}

const factsIn = (text) => text.split("\n").slice(1).sort();

/** Chance gives every try the same codes and ids until a commit has landed, and others after. */
function seedChance(kv) {
  const landedBefore = kv.landed;
  crypto.getRandomValues = (array) => {
    const bytes = createHash("sha512").update(`seed ${kv.landed > landedBefore}`).digest();
    new Uint8Array(array.buffer).set(bytes.subarray(0, array.byteLength));
    return array;
  };
}

function storeOn(kv, now = () => NOON) {
  return new Store(kv, { isRemote: true, jobs: JOBS, now });
}

/** What a start does. It returns whether that got to its end. */
async function start(kv, now) {
  kv.hasEnded = false;
  const store = storeOn(kv, now);
  await prepareDatabase(store).then(() => store.finishAllJobs(() => {})).catch(() => {});
  return !kv.hasEnded;
}

/** Each is given the database, the write, the clock, and what to call whenever the process ends. */
const DISTURBANCES = {
  async "every commit lands twice"(kv, write) {
    kv.meddle = (send) => send().then(send);
    return await write();
  },

  async "every commit fails once, and the request is repeated"(kv, write) {
    let fails = false;
    kv.meddle = (send) => {
      fails = !fails;
      return fails ? Promise.reject(new Error("It failed.")) : send();
    };
    for (let tries = 0; (await write()).status >= 500; tries++) assertBelow(tries, 1000, "tries");
  },

  async "the process ends after every commit, and starts again"(kv, write, now, atEachEnd) {
    kv.meddle = (send) =>
      send().then(() => (kv.hasEnded = true, Promise.reject(new Error("Ended."))));
    await write();
    do await atEachEnd(storeOn(kv.real, now)); while (!await start(kv, now));
  },
};

/** Makes a write on a copy of a database, and answers with what came of it. */
async function outcomeOf(entries, prepare, disturb, atEachEnd) {
  const kv = await FaultyKv.holding(entries);
  await using server = await startLocal({
    kv,
    isRemote: true,
    frozenAt: NOON,
    env: { RATE_LIMIT: "off" },
  });
  try {
    seedChance(kv);
    const write = await prepare(server);
    kv.jobs.clear();
    seedChance(kv);
    const landedBefore = kv.landed;
    const extra = await disturb(kv, write, server.site.arcade.now, atEachEnd);
    return { extra, commits: kv.landed - landedBefore, contents: await contentsOf(kv) };
  } finally {
    delete crypto.getRandomValues;
  }
}

async function entriesOf(counts) {
  const source = storeOn(await Deno.openKv(":memory:"));
  await prepareDatabase(source);
  await restoreText(source, backupOf(counts));
  return await Array.fromAsync(source.scan([]), ({ key, value }) => [key, value]).finally(() =>
    source.close()
  );
}

async function restoredFacts(store) {
  const text = await exportText(store);
  const copy = storeOn(await Deno.openKv(":memory:"), store.now);
  assert.deepEqual((await restoreText(copy, text)).refused, []);
  return factsIn(await exportText(copy).finally(() => copy.close()));
}

for (const [size, counts] of Object.entries(SIZES)) {
  Deno.test(`every write on the ${size} database outlasts a fault at each commit`, async (t) => {
    const entries = await entriesOf(counts);
    const jobsExported = new Set();

    for (const [name, prepare] of Object.entries(WRITES)) {
      await t.step(name, async () => {
        const expected = await outcomeOf(entries, prepare, async (kv, write, now) => {
          const answer = await write();
          assertBelow(answer.status, 400, `the status of ${JSON.stringify(answer)}`);
          // On the largest database, an export is checked for the first write that starts each job.
          if (size === "largest" && kv.jobs.isSubsetOf(jobsExported)) return { answer };
          for (const job of kv.jobs) jobsExported.add(job);
          const store = storeOn(kv.real, now);
          assert.deepEqual(await faultsIn(store), []);
          return { answer, facts: factsIn(await exportText(store)) };
        });
        assertAbove(expected.commits, 0, "the commits");

        let ends = 0;
        const atEachEnd = async (store) => {
          const isHalfway = ++ends === Math.ceil(expected.commits / 2);
          if (!expected.extra.facts || (size === "largest" && !isHalfway)) return;
          assert.deepEqual(
            await restoredFacts(store),
            expected.extra.facts,
            `The export at ${ends}`,
          );
          const isUnfinished = (await unfinishedJobs(store)).length > 0;
          const faults = isUnfinished ? await faultsIn(store) : [];
          assert.equal(/the job .* is unfinished/.test(faults.join()), isUnfinished);
        };
        for (const [how, disturb] of Object.entries(DISTURBANCES)) {
          const { contents, extra: answer } = await outcomeOf(entries, prepare, disturb, atEachEnd);
          assert.deepEqual(contents, expected.contents, how);
          if (answer) assert.deepEqual(answer, expected.extra.answer, how);
        }
      });
    }
  });
}

for (const name of ["database-v1", "database-v2", "database-v2-stuck", "database-v3"]) {
  Deno.test(`the migration of ${name} outlasts a fault at each commit`, async () => {
    await using folder = await scratchFolder();
    await unpackDatabase(name, folder.path("db"));
    using file = await Deno.openKv(folder.path("db"));
    const entries = await dump(file);
    const migrated = async (disturb) => {
      const kv = await FaultyKv.holding(entries);
      const write = async () => {
        await start(kv);
        const [format, [unfinished]] = [
          await kv.real.get(["format"]),
          await unfinishedJobs(storeOn(kv.real)),
        ];
        return { status: format.value > 3 && !unfinished ? 200 : 503 };
      };
      await disturb(kv, write, undefined, () => {});
      assert.deepEqual(await faultsIn(storeOn(kv.real)), []);
      return await contentsOf(kv).finally(() => kv.close());
    };
    const expected = await migrated((_, write) => write());
    for (const [how, disturb] of Object.entries(DISTURBANCES)) {
      assert.deepEqual(await migrated(disturb), expected, how);
    }
  });
}

Deno.test("a restore that is cut short at any commit can be run again", async () => {
  const text = backupOf(SIZES.small);
  const restored = async (meddleAt) => {
    const kv = await FaultyKv.holding();
    const store = storeOn(kv);
    await prepareDatabase(store);
    let commits = 0;
    kv.meddle = (send) =>
      send().then(() => ++commits === meddleAt ? Promise.reject(new Error("Ended.")) : send());
    await restoreText(store, text).catch(() => restoreText(store, text));
    assert.deepEqual(await faultsIn(store), []);
    return { commits, facts: factsIn(await exportText(store).finally(() => kv.close())) };
  };
  const { commits, facts } = await restored();
  for (let at = 1; at <= commits; at++) {
    assert.deepEqual((await restored(at)).facts, facts, `At ${at}`);
  }
});

Deno.test("the writes are all that the API and the admin have, and start every registered job", async () => {
  const ofApi = Object.keys(ENDPOINTS).filter((name) =>
    !/^(GET|OPTIONS) /.test(name) && name !== "POST /api/tickets"
  );
  assert.deepEqual([...ofApi, ...Object.keys(ACTIONS)].filter((name) => !WRITES[name]), []);

  const started = new Set(MIGRATIONS.map(({ name }) => name));
  const entries = await entriesOf(SIZES.small);
  for (const prepare of Object.values(WRITES)) {
    await outcomeOf(entries, prepare, async (kv, write) => {
      await write();
      for (const job of kv.jobs) started.add(job);
    });
  }
  assert.deepEqual(JOBS.map(({ name }) => name).filter((name) => !started.has(name)), []);
});
