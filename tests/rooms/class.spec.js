// A room that teaches: its tasks, who may see what, and the marks.

import assert from "node:assert/strict";
import { readXlsx } from "hucre/xlsx";
import { likenessOf } from "../../server/http/features/likeness.ts";
import { viewFor } from "../../server/rooms/views/view.ts";
import { sweep } from "../../server/upkeep/sweep.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { checkPasses, progressIn, PupilsLab, setTask } from "../../tools/rig/class.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { lessonSolution, TestRoom } from "../../tools/rig/room.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

const OWN = { title: "Soft", mode: "level-3", goal: { landings: 8, rounds: 10 } };

async function classOf(size) {
  const kv = await Deno.openKv(":memory:");
  const server = await startLocal({ kv, frozenAt: NOON, env: { RATE_LIMIT: "off" } });
  const room = await TestRoom.open(server, size);
  const labs = await Promise.all(
    room.members.map((member) => PupilsLab.open(member, server.site.arcade.now)),
  );
  const ids = (await room.view()).roster.toSorted((a, b) => a.name.localeCompare(b.name)).map((
    { member },
  ) => member);
  const patch = (path, body, by = room.host) => by.send(`${room.path}/${path}`, body, {}, "PATCH");
  const marks = async () => (await room.host.request(`${room.path}/marks`)).json;
  return Object.assign(server, { kv, room, labs, ids, patch, marks });
}

Deno.test("a task is checked when it is set, and a lesson that is set again keeps its work", async () => {
  await using site = await classOf(1);
  const { room } = site;
  assert.equal((await room.view()).tasks, undefined, "A room for contests shows none of this.");
  for (
    const [asked, cause] of [
      [{ lesson: 7 }, /from 1 to 6/],
      [{ lesson: 1, title: "Mine" }, /lesson has its own/],
      [{ title: "Mine" }, /a title, a mode and a goal/],
      [{ ...OWN, game: "fire" }, /Only Lander has landings/],
      [{ ...OWN, mode: "classic", goal: { medal: "gold" } }, /no medals/],
      [{ ...OWN, mode: "daily" }, /a level, or classic/],
      [{ ...OWN, goal: { landings: 3, rounds: 2 } }, /more landings than rounds/],
      [{ ...OWN, starter: "x = 1" }, /Choose which/],
      [{ ...OWN, language: "python", starter: "x".repeat(4001) }, /at most 4000/],
    ]
  ) {
    assertProblem(
      await room.host.send(`${room.path}/tasks`, { game: "lander", ...asked }),
      400,
      cause,
    );
  }
  assertProblem(
    await room.members[0].send(`${room.path}/tasks`, { game: "lander", lesson: 1 }),
    403,
    /host/,
  );
  const first = await setTask(room, { lesson: 1, stage: "hidden" });
  assert.deepEqual((await room.members[0].request("/api/me/tasks")).json.rooms[0].tasks, []);
  assert.deepEqual((await room.view(room.members[0])).tasks, []);
  assert.equal((await setTask(room)).task, first.task);
  assert.equal((await room.members[0].request(first.url)).status, 200);
  for (let i = 1; i < 50; i++) {
    await setTask(room, {
      ...OWN,
      language: "python",
      starter: crypto.randomUUID().repeat(200).slice(0, 3999) + "語",
      instructions: "語".repeat(1500),
    });
  }
  assertProblem(
    await room.host.send(`${room.path}/tasks`, { game: "fire", lesson: 1 }),
    409,
    /50 tasks/,
  );
  assert.equal((await room.host.send(`${room.path}/copies`, { title: "Again" })).status, 201);
});

Deno.test("progress tells pupils apart, and a page that has it is sent only what has changed", async () => {
  await using site = await classOf(3);
  const { room, labs, ids } = site;
  const task = await setTask(room);
  const before = await progressIn(room);
  await labs[0].run(room, task, { passes: true, hints: 2 });
  await labs[1].run(room, task, { error: "A slip." });
  const shown = ({ members }) =>
    members.map(({ tasks: [{ passed, tries, hints, error }] }) => [passed, tries, hints, error]);
  assert.deepEqual(shown(await progressIn(room)), [[true, 1, 2, undefined], [
    false,
    1,
    0,
    "A slip.",
  ], [false, 0, 0, undefined]]);
  const news = await progressIn(room, before.stamp);
  assert.deepEqual([news.tasks, news.members.map(({ member }) => member)], [
    undefined,
    ids.slice(0, 2),
  ]);
  assert.deepEqual((await progressIn(room, news.stamp)).members, []);

  site.pass(2 * 3_600_000);
  await sweep(site.site.arcade.store, assert.fail);
  assert.deepEqual((await dump(site.kv)).filter(([[kind]]) => kind.startsWith("class-")), []);
  assert.deepEqual(shown(await progressIn(room, before.stamp)), shown(await progressIn(room)));
});

Deno.test("a stale device loses neither a pass nor the count of hints", async () => {
  await using site = await classOf(1);
  const { room, labs: [stale] } = site;
  const task = await setTask(room);
  await (await PupilsLab.open(room.members[0])).run(room, task, { passes: true, hints: 3 });
  await stale.run(room, task, { source: "later" });
  const [{ passed, hints, fails }] = (await progressIn(room)).members[0].tasks;
  assert.deepEqual([passed, hints, fails], [true, 3, 1]);
});

Deno.test("a host reads only work on their own room's tasks, and a pupil nobody else's", async () => {
  await using site = await classOf(2);
  const { room, room: { members: [ada, bo] }, labs, ids } = site;
  const other = await TestRoom.open(site);
  const { member: elsewhere } = (await ada.send(`${other.path}/members`, { name: "Ada" })).json;
  const [task, othersTask] = [await setTask(room), await setTask(other)];
  labs[0].work.put("lander:code:", "PRIVATE");
  await labs[0].run(other, othersTask, { source: "ELSEWHERE" });
  await labs[0].run(room, task, { source: "FIRST" });
  await labs[0].run(room, task, { source: "SECOND" });
  const path = `${room.path}/members/${ids[0]}/tasks/${task.task}`;
  const { versions } = (await room.host.request(path)).json;
  assert.deepEqual(versions.map(({ source }) => source), ["FIRST", "SECOND"]);
  for (const id of [othersTask.task, "%20", "x"]) {
    assert.equal(
      (await room.host.request(`${room.path}/members/${ids[0]}/tasks/${id}`)).status,
      404,
    );
  }
  assert.equal(
    (await room.host.request(`${other.path}/members/${elsewhere}/tasks/${othersTask.task}`)).status,
    403,
  );
  for (
    const each of [
      path,
      `${room.path}/progress`,
      `${room.path}/marks`,
      `${room.path}/marks.xlsx`,
      `/r/${room.code}/class`,
    ]
  ) {
    assert.equal((await bo.request(each)).status, 403, each);
  }
  const check = { check: { of: "a", goal: "", passed: true } };
  assert.equal((await site.patch(`members/${ids[0]}/tasks/${task.task}`, check, ada)).status, 403);

  await site.patch(`members/${ids[0]}/tasks/${task.task}`, { comment: "FOR ADA" });
  assert.deepEqual(
    await Promise.all(
      [ada, bo].map(async (pupil) =>
        (await pupil.request("/api/me/tasks")).text.includes("FOR ADA")
      ),
    ),
    [true, false],
  );

  const onScreen = async (viewer) => {
    const { playerId } = (await viewer.request("/api/me")).json;
    return (await viewFor(
      await site.site.rooms.find(room.code),
      { playerId, origin: "" },
      "screen",
      site.site.arcade.now(),
    )).spotlight;
  };
  for (const [isNamed, name] of [[true, ada.name], [false, undefined]]) {
    await site.patch("class", {
      spotlight: { member: ids[0], task: task.task, version: versions[0].id, isNamed },
    });
    assert.deepEqual([(await onScreen(room.host)).name, await onScreen(bo)], [name, undefined]);
  }
  site.pass(3_600_000);
  assert.equal(await onScreen(room.host), undefined);
});

Deno.test("a pass counts once it has been checked, and again needs that when the goal changes", async () => {
  await using site = await classOf(1);
  const { room, labs: [lab] } = site;
  const task = await setTask(room, OWN);
  const standing = async () => {
    const [{ mark, tasks: [{ state }] }] = (await site.marks()).members;
    return [mark, state];
  };
  await lab.run(room, task, { source: "forged", passes: true });
  assert.deepEqual(await standing(), [0, "not checked yet"]);
  await checkPasses(room, false);
  assert.deepEqual(await standing(), [0, "working"]);
  assert.match(
    (await progressIn(room)).members[0].tasks[0].shortfall,
    /did not pass when it was run again/,
  );
  const [{ tasks: [{ refuted }] }] = (await room.members[0].request("/api/me/tasks")).json.rooms;
  assert.ok(lab.setTasks.isRefuted({ game: "lander", ref: `${room.code}-${task.task}`, refuted }));
  // The check may have failed by mishap, so the same code is checked again when it is run again.
  await lab.run(room, task, { source: "forged", passes: true });
  await checkPasses(room);
  await lab.run(room, task, { source: "broken since" });
  assert.deepEqual(await standing(), [10, "passed"]);
  await site.patch(`tasks/${task.task}`, { title: "Softer" });
  assert.deepEqual(await standing(), [10, "passed"]);
  await site.patch(`tasks/${task.task}`, { goal: { medal: "gold" } });
  assert.deepEqual(await standing(), [0, "not checked yet"]);
});

Deno.test("a restore brings a deleted task back hidden, and no lesson twice", async () => {
  await using site = await classOf(1);
  const { room, site: { arcade: { store } } } = site;
  const tasks = [await setTask(room), await setTask(room, OWN)];
  const backup = await exportText(store);
  site.pass(1000);
  for (const { task } of tasks) {
    await room.host.request(`${room.path}/tasks/${task}`, { method: "DELETE" });
  }
  await setTask(room);
  await restoreText(store, backup);
  assert.deepEqual((await room.view()).tasks.map(({ stage }) => stage), ["today", "hidden"]);
  assert.equal((await site.marks()).outOf, 10);
});

Deno.test("the unit's marks tell apart the starter, each solution, pasted hints and a better pilot", async () => {
  await using site = await classOf(9);
  const { room, labs, ids } = site;
  for (let i = 0; i < 2; i++) await room.host.send(`${room.path}/unit`, { language: "javascript" });
  const { tasks } = await progressIn(room);
  const { heats: [practice, final, ...more] } = await room.view();
  assert.deepEqual([
    tasks.map(({ stage }) => stage[0]).join(""),
    practice.practice,
    final.opensAt,
    more,
  ], ["ttoooo", true, null, []]);
  await site.patch(`heats/${final.heat}`, { state: "open" });
  const sixth = lessonSolution("lander", 6);
  const pilots = [
    "export default () => 0;",
    ...[1, 2, 3, 4, 5].map((lesson) => lessonSolution("lander", lesson)),
    sixth,
    `// Mine\n${sixth.replaceAll("across", "dx").replaceAll(";\n", ";\n\n")}`,
    sixth.replace("-1 -", "-2 -"),
  ];
  for (const [i, source] of pilots.entries()) {
    // The seventh has opened every hint, and the eighth none.
    for (const task of tasks.slice(0, i)) {
      await labs[i].run(room, task, { passes: true, hints: i === 6 ? 9 : 0 });
    }
    await room.handIn(room.members[i], final, source);
  }
  await checkPasses(room);
  await room.endHeat(final);
  await room.runTournament(final);
  const { outOf, members } = await site.marks();
  const marks = members.map(({ mark }) => mark);
  assert.deepEqual([outOf, ...marks.slice(0, 5)], [100, 0, 10, 20, 30, 40]);
  assert.ok(
    marks[4] < marks[5] && marks[5] < marks[7] && Math.round(marks[7] - marks[6]) === 36 &&
      marks[7] < marks[8],
    String(marks),
  );
  assert.deepEqual(members.map(({ heats }) => heats[0].sameAs).flat(), [
    members[7].name,
    members[6].name,
  ]);

  await site.patch("class", {
    scheme: { task: 1.5, hints: 0, finishing: 0, weak: 0, middling: 0, best: 0 },
  });
  await site.patch(`members/${ids[0]}/mark`, { mark: 2.5, comment: "=1+1" });
  await site.patch(`members/${ids[0]}`, { registerId: "007" });
  const response = await site.handle(
    new Request(`${site.url}${room.path}/marks.xlsx`, { headers: { cookie: room.host.cookie } }),
  );
  const { sheets: [{ rows: [headings, first, second] }] } = await readXlsx(await response.bytes());
  assert.deepEqual(headings.slice(0, 5), ["Name", "Id", "Mark, of 9", "By the scheme", "Comment"]);
  assert.deepEqual([first.slice(0, 5), second[2]], [[members[0].name, "007", 2.5, 0, "=1+1"], 1.5]);
});

Deno.test("code is the same if only its names, comments and spacing differ", () => {
  const source = lessonSolution("lander", 5, "python");
  const isSame = (other) =>
    likenessOf({ source, language: "python" }) ===
      likenessOf({ source: other, language: "python" });
  assert.ok(
    isSame(
      `# By me\n${
        source.replaceAll("wanted_vx", "größe").replaceAll("    ", "\t").replaceAll(" = ", "=")
      }`,
    ),
  );
  assert.ok(
    isSame(
      source.replace("(state)", "(state, memory)").replaceAll("state", "s").replace("/ 4", "/ 4.0"),
    ),
  );
  for (
    const [from, to] of [["/ 4", "/ 5"], ["= RIGHT", "= LEFT"], ["ship.vy", "ship.vx"], [
      " < ",
      " > ",
    ]]
  ) {
    assert.ok(!isSame(source.replace(from, to)), to);
  }
});

Deno.test("a copy has the tasks, scheme and tournaments, and nothing of the members", async () => {
  await using site = await classOf(1);
  const { room } = site;
  await room.host.send(`${room.path}/unit`, { language: "python" });
  await site.labs[0].run(room, await setTask(room, OWN), { passes: true });
  await site.patch("class", {
    scheme: { task: 1, hints: 0, finishing: 0, weak: 0, middling: 0, best: 0 },
  });
  await site.patch("heats/1", { state: "closed" });
  const path = `/api/rooms/${
    (await room.host.send(`${room.path}/copies`, { title: "8B" })).json.code
  }`;
  const [old, copy] = [await room.view(), (await room.host.request(path)).json];
  const plans = ({ tasks }) => tasks.map(({ task: _, stage: _stage, ...plan }) => plan);
  assert.equal(copy.tasks.map(({ stage }) => stage[0]).join(""), "ttooooo");
  assert.deepEqual([plans(copy), copy.members], [plans(old), 0]);
  assert.deepEqual(copy.heats.map(({ seconds, opensAt }) => [seconds, !!opensAt]), [[
    6_048_000,
    true,
  ], [6_048_000, false]]);
  assert.equal((await room.host.request(`${path}/marks`)).json.outOf, 7);
});

Deno.test("a card lands on the first of today's tasks that is not passed", async () => {
  await using site = await classOf(0);
  const { room } = site;
  await setTask(room, { lesson: 3, stage: "open" });
  const [first, second] = [
    await setTask(room),
    await setTask(room, { lesson: 2, language: "python" }),
  ];
  const [{ code }] =
    (await room.host.send(`${room.path}/register`, { members: [{ name: "Ada" }] })).json.cards;
  for (const task of [first, second]) {
    const device = new Visitor(site);
    await device.request("/rooms");
    assert.equal((await device.sendForm("/rooms", { code })).headers.get("location"), task.url);
    await (await PupilsLab.open(device)).run(room, task, { passes: true });
  }
});

Deno.test("a restore brings back a deleted task with its comments and passes", async () => {
  await using site = await classOf(1);
  const { room, site: { arcade: { store } } } = site;
  const task = await setTask(room, { ...OWN, mode: (await room.host.share("lander")).mode });
  await site.labs[0].run(room, task, { passes: true });
  await checkPasses(room);
  await site.patch(`members/${site.ids[0]}/tasks/${task.task}`, { comment: "Good." });
  const [backup, marks] = [await exportText(store), await site.marks()];
  await room.host.request(`${room.path}/tasks/${task.task}`, { method: "DELETE" });
  assert.deepEqual([(await site.marks()).outOf, await faultsIn(store)], [0, []]);
  assert.deepEqual((await restoreText(store, backup)).added, { task: 1, review: 1 });
  assert.deepEqual(await site.marks(), marks);
});

Deno.test("joining two seats loses none of the host's comments and marks, even through a restore", async () => {
  await using site = await classOf(2);
  const { room, ids, patch, marks } = site;
  const { task } = await setTask(room, { game: "lander", lesson: 1 });
  const comments = ["a".repeat(1000), "語".repeat(1000)];
  for (const [i, id] of ids.entries()) {
    await patch(`members/${id}/tasks/${task}`, { comment: comments[i] });
    await patch(`members/${id}/mark`, { comment: comments[i], mark: 7 * i });
  }
  await room.host.send(`${room.path}/members/${ids[0]}/join`, { member: ids[1] });
  const { members, members: [row] } = await marks();
  assert.deepEqual(
    [row.tasks[0].comment, row.comment, row.mark, row.otherMarks],
    [comments.join("\n"), comments.join(" "), 0, [7]],
  );

  await using copy = await startLocal({ frozenAt: NOON });
  const { store } = copy.site.arcade;
  const { refused } = await restoreText(store, await exportText(site.site.arcade.store));
  assert.deepEqual([refused, await faultsIn(store)], [[], []]);
  const host = Object.assign(new Visitor(copy), { cookie: room.host.cookie });
  assert.deepEqual((await host.request(`${room.path}/marks`)).json.members, members);

  await patch(`members/${ids[0]}/mark`, { mark: 7 });
  const [{ mark, otherMarks }] = (await marks()).members;
  assert.deepEqual([mark, otherMarks], [7, undefined]);
});
