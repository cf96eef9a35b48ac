import assert from "node:assert/strict";
import { decode } from "fast-png";
import { lander } from "../../game/lander/mod.ts";
import { DRAFT_MODE, draftRound } from "../../game/proof.ts";
import { GAMES } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { levelPages } from "../../protocol/paths.ts";
import { LISTINGS } from "../../server/admin/listings.ts";
import { SHIPPED } from "../../server/levels/catalogue.ts";
import { exportText, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { propsIn } from "../../tools/rig/props.ts";
import { TestRoom } from "../../tools/rig/room.ts";
import { provenLevel, Visitor } from "../../tools/rig/visitor.ts";
import { dump, faultsIn, moderate, NOON } from "../support/arcade.js";
import { assertProblem } from "../support/problem.js";

const start = (env) => startLocal({ frozenAt: NOON, env });
const erase = (visitor) => visitor.request("/api/me", { method: "DELETE" });
const withdraw = (visitor, id) => visitor.request(`/api/levels/${id}`, { method: "DELETE" });
const idOf = async (visitor) => (await visitor.request("/api/me")).json.playerId;
const textOf = ({ text }) => text.replace(/<[^>]+>/g, "");

async function assertSound({ site: { arcade: { store } } }) {
  assert.deepEqual(await faultsIn(store), []);
}

/** Ada's level, with Bo's run on it, and an open heat of it with a member's run under way. */
async function levelInUse(server) {
  const [ada, bo] = [new Visitor(server, "Ada"), new Visitor(server, "Bo")];
  const { id, mode } = await ada.share("lander", { name: "Craters" }, SKILLS.weak);
  await ada.send("/api/me", { name: "Ada" }, {}, "PATCH");
  const { runId } = (await bo.score("lander", mode, SKILLS.best)).json;
  const room = await TestRoom.open(server, 1);
  const heat = await room.addHeat({ mode, seconds: 900 });
  const underWay = await room.play(room.members[0], heat);
  server.pass(underWay.ms);
  const status = async (path) => (await bo.request(path)).status;
  /** What each door to the level answers. */
  const doors = async () => ({
    page: await status(levelPages.level(id)),
    picture: await status(levelPages.picture(id)),
    api: await status(`/api/levels/${id}`),
    remix: await status(`/make/lander?remix=${mode}`),
    ticket: (await bo.send("/api/tickets", { game: "lander", mode })).status,
    newHeat: (await room.host.send(`${room.path}/heats`, {
      game: "lander",
      mode,
      seconds: 60,
      opensAt: null,
    })).status,
    board: await status(`/api/leaderboard/lander?mode=${mode}`),
    replay: await status(`/replay/${runId}`),
    heatTicket: (await room.ticket(room.members[0], heat)).status,
  });
  const finishRun = async () => (await room.members[0].send("/api/scores", underWay)).status;
  return { ada, bo, id, mode, runId, room, doors, finishRun, store: server.site.arcade.store };
}

const OPEN = {
  page: 200,
  picture: 200,
  api: 200,
  remix: 200,
  ticket: 201,
  newHeat: 201,
  board: 200,
  replay: 200,
  heatTicket: 201,
};
const WITHDRAWN = {
  ...OPEN,
  page: 410,
  picture: 410,
  api: 410,
  remix: 410,
  ticket: 410,
  newHeat: 410,
};
const HIDDEN = { ...WITHDRAWN, board: 410, replay: 410, heatTicket: 410 };

for (const game of GAMES) {
  Deno.test(`${game.id}: a shared level has a page, a ghost, a board and a preview`, async () => {
    await using server = await start();
    const [ada, bo] = [new Visitor(server), new Visitor(server, "Bo")];
    const asked = provenLevel(game.id, { name: "<b>Mine</b>" });
    const made = await ada.send("/api/levels", asked);
    const { id, url, mode } = made.json;
    assert.deepEqual([made.status, url], [201, `${server.url}/l/${id}`]);
    const again = await ada.send("/api/levels", asked);
    assert.deepEqual([again.status, again.json], [200, made.json]);

    const { json: shared } = await bo.request(`/api/levels/${id}`);
    assert.deepEqual([shared.level, shared.ghost.inputs, shared.mode], [
      asked.level,
      asked.inputs,
      mode,
    ]);
    assert.equal((await bo.score(game.id, mode)).json.ranks[0].rank, 1);
    const page = await bo.request(levelPages.level(id));
    assert.match(textOf(page), /&lt;b>Mine.*1 play\..*Bo/s);
    assert.match(page.text, new RegExp(`og:image" content="${server.url}/l/${id}/preview.png`));
    const preview = await fetch(server.url + levelPages.preview(id));
    assert.equal(decode(await preview.bytes()).width, 800);
    const { setup } = propsIn((await bo.request(`/${game.id}?mode=${mode}&ghost=platinum`)).text);
    assert.deepEqual(setup.ghosts[0].inputs, asked.inputs);
    await assertSound(server);
  });
}

Deno.test("a level that is wrong or unproved is refused with the cause, and nothing is stored", async () => {
  await using server = await start();
  const ada = new Visitor(server);
  const sound = provenLevel("firebreak");
  const changed = (change) => ({ ...sound, level: { ...sound.level, ...change } });
  const before = await dump(server.site.arcade.store.kv);
  for (
    const [asked, code, words] of [
      [changed({ winds: new Array(2000).fill([1, 1, 1]) }), "bad-level", /"level.winds"/],
      [changed({ fires: [] }), "bad-level", /"level.fires": Nothing burns/],
      [changed({ name: "shit" }), "bad-level", /"level.name"/],
      [changed({ idea: "you fucker" }), "bad-level", /"level.idea"/],
      [{ ...sound, level: 7 }, "bad-level", /"level"/],
      [{ ...sound, inputs: [] }, "no-score", /doing nothing scores/],
      [{ ...provenLevel("lander"), inputs: [] }, "no-score", /does not prove/],
    ]
  ) {
    const reply = await ada.send("/api/levels", asked);
    assertProblem(reply, 422, words);
    assert.equal(reply.json.code, code);
  }
  assert.deepEqual(await dump(server.site.arcade.store.kv), before);
});

Deno.test("an edit is a new level, a remix credits its source, and a ghost cannot be sent as a run", async () => {
  await using server = await start();
  const [ada, bo] = [new Visitor(server), new Visitor(server, "Bo")];
  const asked = provenLevel("lander", { name: "First" }, SKILLS.middling);
  const { id, mode } = (await ada.send("/api/levels", asked)).json;
  const remix = { ...provenLevel("lander", { name: "Second" }), remixOf: mode };
  const { json: made } = await ada.send("/api/levels", remix);
  assert.notEqual(made.id, id);
  assert.match(textOf(await bo.request(levelPages.level(made.id))), /A remix of First/);

  const { ticket } = await bo.play("lander", mode);
  server.pass(120_000);
  const copied = await bo.send("/api/scores", { ticket, name: "Bo", inputs: asked.inputs });
  assertProblem(copied, 409, /./);
  assertProblem(await bo.send("/api/tickets", { game: "fire", mode }), 404, /for Lander/);
});

Deno.test("sharing the same level from many tabs at once makes it once", async () => {
  await using server = await start();
  const ada = new Visitor(server);
  await ada.request("/make/lander");
  const asked = provenLevel("lander");
  const replies = await Promise.all(
    Array.from({ length: 10 }, () => ada.send("/api/levels", asked)),
  );
  assert.deepEqual(replies.map(({ status }) => status).sort(), [...new Array(9).fill(200), 201]);
  await assertSound(server);
});

Deno.test("withdrawing shuts the link, keeps runs and heats, and can be undone", async () => {
  await using server = await start();
  const { ada, bo, id, doors, finishRun } = await levelInUse(server);
  assert.deepEqual(await doors(), OPEN);
  assert.match(textOf(await ada.request("/me")), /Craters Lander, 1 play\.Beaten by Bo/);
  assertProblem(await withdraw(bo, id), 403, /Only its author/);
  await withdraw(ada, id);
  assert.deepEqual([await doors(), await finishRun()], [WITHDRAWN, 201]);
  await ada.sendForm(levelPages.level(id), { withdrawn: "no" });
  assert.deepEqual(await doors(), OPEN);
  await assertSound(server);
});

Deno.test("erasing an author leaves only the ground, for other people's runs", async () => {
  await using server = await start();
  const { ada, room, doors, finishRun, store } = await levelInUse(server);
  const adaId = await idOf(ada);
  assert.equal((await ada.request("/api/me")).json.levels.length, 1);
  await erase(ada);
  assert.deepEqual([await doors(), await finishRun()], [WITHDRAWN, 201]);
  assert.equal((await room.view()).heats[0].label, "Lander: Craters", "A room keeps its labels.");
  await room.host.request(room.path, { method: "DELETE" });
  assert.doesNotMatch(await exportText(store), new RegExp(`Craters|Ada|${adaId}`));
  await assertSound(server);
});

Deno.test("hiding a level or banning its author shuts every door to it, until that is undone", async () => {
  await using server = await start();
  const { ada, id, doors, finishRun, store } = await levelInUse(server);
  for (
    const [action, undo, subject] of [
      ["hide-level", "unhide-level", `${server.url}/l/${id}`],
      ["ban --keep-runs", "unban", await idOf(ada)],
    ]
  ) {
    await moderate(store, action, subject);
    assert.deepEqual(await doors(), HIDDEN, action);
    if (action === "hide-level") assert.equal(await finishRun(), 201, "A run is never lost.");
    await moderate(store, undo, subject);
    assert.deepEqual(await doors(), OPEN, undo);
  }
  await assertSound(server);
});

Deno.test("a merge hands levels to the heir", async () => {
  await using server = await start();
  const { ada, id, doors } = await levelInUse(server);
  const cy = new Visitor(server, "Cy");
  await cy.score("lander", "level-1");
  const { code } = (await cy.send("/api/me/link", {})).json;
  await ada.send("/api/me/devices", { code, merge: true });
  assert.equal((await cy.request(`/api/levels/${id}`)).json.author.name, "Cy");
  assert.deepEqual(await doors(), OPEN);
  await withdraw(cy, id);
  assert.deepEqual(await doors(), WITHDRAWN);
  await assertSound(server);
});

Deno.test("a backup brings back levels, their boards, their plays and their heats", async () => {
  await using server = await start();
  const { bo, id, mode, runId, room, finishRun, store } = await levelInUse(server);
  await finishRun();
  const [shipped] = SHIPPED.values();
  await bo.score(shipped.game, `shared-${shipped.id}`);
  await using copy = await start();
  assert.deepEqual(
    (await restoreText(copy.site.arcade.store, await exportText(store))).refused,
    [],
  );
  for (
    const path of [
      `/api/levels/${id}`,
      `/api/levels/${shipped.id}`,
      `/api/leaderboard/lander?mode=${mode}`,
      `/api/runs/${runId}`,
    ]
  ) {
    const [before, after] = [
      await new Visitor(server).request(path),
      await new Visitor(copy).request(path),
    ];
    assert.deepEqual([after.status, after.json], [200, before.json], path);
  }
  room.host.server = copy;
  assert.equal((await room.view()).heats[0].entries.length, 1);
  await assertSound(copy);
});

Deno.test("the public page lists only what the admin features, and reports reach the admin", async () => {
  await using server = await start();
  const { bo, id, store } = await levelInUse(server);
  const listed = async () => textOf(await bo.request(levelPages.featured));
  assert.doesNotMatch(await listed(), /Craters/);
  await moderate(store, "feature", id);
  assert.match(await listed(), /Craters.*Horseshoe Lake/s);
  await bo.sendForm(levelPages.level(id), { reason: "drawing" });
  assert.match(JSON.stringify(await LISTINGS.levels(store)), /drawing.*Craters/);
  await moderate(store, "hide-level", id);
  await moderate(store, "unfeature", [...SHIPPED.keys()][0]);
  assert.doesNotMatch(await listed(), /Craters|Horseshoe Lake/);
});

Deno.test("a member offers a level to the host alone, and one offer replaces the last", async () => {
  await using server = await start();
  const room = await TestRoom.open(server, 2);
  const [first, second] = room.members;
  const path = `${room.path}/members/${(await room.view(first)).me}/offer`;
  for (const name of ["One", "Two"]) {
    const { id } = await first.share("lander", { name });
    assertProblem(await second.send(path, { level: id }), 403, /their own name/);
    await first.send(path, { level: id });
  }
  const offers = async () => (await room.view()).roster.flatMap(({ offer }) => offer?.name ?? []);
  assert.deepEqual(await offers(), ["Two"]);
  assert.doesNotMatch((await second.request(room.path)).text, /Two/);
  await room.host.request(path, { method: "DELETE" });
  assert.deepEqual(await offers(), []);
});

Deno.test("a level is charged to storage, and a full database refuses the next", async () => {
  await using server = await start({ MAX_DATABASE_MB: "0.001" });
  const ada = new Visitor(server);
  await ada.share("lander");
  server.pass(60_000);
  assertProblem(await ada.send("/api/levels", provenLevel("fire")), 503, /is full/);
});

Deno.test("sharing again after a better run publishes its medals, and after a worse one nothing", async () => {
  await using server = await start();
  const proofs = [SKILLS.middling, SKILLS.best].map((skill) => provenLevel("lander", {}, skill));
  const ranking = lander.mainRanking(DRAFT_MODE);
  const markOf = ({ level, inputs }) =>
    replay(lander, draftRound(level), inputs).outcome.score[ranking.field];
  const [better, worse] = proofs.sort((a, b) =>
    (markOf(a) - markOf(b)) * (ranking.better === "more" ? -1 : 1)
  );
  const levelsFrom = async (...shared) => {
    const [author, ids] = [new Visitor(server), new Set()];
    for (const each of shared) ids.add((await author.send("/api/levels", each)).json.id);
    return ids.size;
  };
  assert.deepEqual([await levelsFrom(worse, better, better), await levelsFrom(better, worse)], [
    2,
    1,
  ]);
});
