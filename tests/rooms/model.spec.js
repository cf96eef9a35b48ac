// Two instances on one database, held to a plain model under random joins, runs, removals and closings.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { verify } from "../../server/backup/verify.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scratchFolder } from "../../tools/rig/process.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { forAll } from "../support/property.js";

const POINTS = [100, 90, 85, 80, 79, 78];
const ACTS = "join join join run run run run idle idle remove open close wait".split(" ");
const step = fc.record({
  act: fc.constantFrom(...ACTS),
  who: fc.nat(5),
  heat: fc.nat(2),
  at: fc.nat(1),
});

const compare = (a, b) => b.noFireSeconds - a.noFireSeconds || b.burntCount - a.burntCount;

/** `runs` has each member's scores, by name and then by heat. */
function expected(runs, heats) {
  const totals = new Map([...runs.keys()].map((name) => [name, 0]));
  const tables = heats.map((_, heat) => {
    const bests = [...runs].filter(([, scores]) => scores[heat].length > 0)
      .map(([name, scores]) => ({
        name,
        tries: scores[heat].length,
        score: scores[heat].toSorted(compare)[0],
      }));
    return bests.map(({ name, tries, score }) => {
      const rank = 1 + bests.filter((other) => compare(other.score, score) < 0).length;
      totals.set(name, totals.get(name) + POINTS[rank - 1]);
      return `${rank} ${name} ${score.noFireSeconds} ${tries}`;
    }).sort();
  });
  const standings = [...totals].map(([name, points]) =>
    `${1 + [...totals.values()].filter((other) => other > points).length} ${name} ${points}`
  );
  return { tables, standings: standings.sort() };
}

const shown = ({ heats, standings }) => ({
  tables: heats.map(({ entries }) =>
    entries.map(({ rank, name, score, tries }) => `${rank} ${name} ${score.noFireSeconds} ${tries}`)
      .sort()
  ),
  standings: standings.map(({ rank, name, points }) => `${rank} ${name} ${points}`).sort(),
});

Deno.test("places and points are what a plain model makes them, on either instance", async () => {
  await using folder = await scratchFolder();
  const start = async () =>
    startLocal({
      kv: await Deno.openKv(folder.path("db")),
      frozenAt: NOON,
      env: { RATE_LIMIT: "off" },
    });
  await using first = await start();
  await using second = await start();
  const servers = [first, second];
  const pass = (ms) => servers.forEach((server) => server.pass(ms));
  const now = first.site.arcade.now;
  const met = new Set();

  await forAll([fc.array(step, { minLength: 50, maxLength: 70 })], 8, async (steps) => {
    const room = await TestRoom.open(first);
    const people = POINTS.map((_, i) => new Visitor(first, `Bot ${i}`));
    const [runs, heats] = [new Map(), []];
    for (const { act, who, heat, at } of steps) {
      const person = people[who];
      person.server = room.host.server = servers[at];
      const plan = heats[heat];
      if (act === "join") {
        const { status } = await person.send(`${room.path}/members`, { name: person.name });
        assert.equal(status, runs.has(person.name) ? 200 : 201);
        if (status === 201) runs.set(person.name, [[], [], []]);
      } else if (act === "remove" && runs.delete(person.name)) {
        await room.host.request(`${room.path}/members/${(await room.view(person)).me}`, {
          method: "DELETE",
        });
      } else if ((act === "open" || heats.length === 0) && heats.length < 3) {
        heats.push(await room.addHeat({ game: "fire", mode: "level-2", seconds: 130 }));
      } else if (act === "close" && plan) {
        await room.endHeat(plan);
        plan.closesAt = new Date(Math.min(Date.parse(plan.closesAt), now())).toISOString();
      } else if (act === "wait") {
        pass(30_000);
      } else if (["run", "idle"].includes(act) && plan) {
        const closesAt = Date.parse(plan.closesAt);
        const ticket = await room.ticket(person, plan);
        assert.equal(ticket.status, !runs.has(person.name) ? 403 : now() >= closesAt ? 409 : 201);
        if (ticket.status !== 201) continue;
        const run = act === "run" ? await room.play(person, plan) : { ...ticket.json, inputs: [] };
        pass(30_000 + 15_000 * at);
        person.server = servers[1 - at];
        const { status, json } = await person.send("/api/scores", run);
        assert.equal(status, now() > closesAt + 10_000 ? 410 : 201);
        met.add(status);
        if (status === 201) runs.get(person.name)[heat].push(json.score);
      }
      room.host.server = servers[1 - at];
      const view = await room.view();
      assert.deepEqual(shown(view), expected(runs, heats));
      if (view.heats.some(({ entries: [a, b] }) => b && a.rank === b.rank)) met.add("tie");
    }
  });
  assert.deepEqual(met, new Set([201, 410, "tie"]));
  assert.deepEqual((await verify(first.site.arcade.store, () => {})).faults, []);
});
