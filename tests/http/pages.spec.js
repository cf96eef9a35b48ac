import assert from "node:assert/strict";
import { fire } from "../../game/fire/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { SKILLS } from "../../game/skill.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { readRound } from "../../server/pages/asked-round.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";

async function setupOf(visitor, path) {
  const [, props] = (await visitor.request(path)).text.match(/data-props="([^"]*)"/);
  return JSON.parse(
    props.replaceAll("&quot;", '"').replaceAll("&lt;", "<").replaceAll("&amp;", "&"),
  ).setup;
}

Deno.test("a game page arrives with its terrain, its hero and a ticket that works", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  assert.match((await ada.request("/fire")).text, /id="waters" d="M[^"]{4000}.*data-hero/s);
  const { ticket } = await setupOf(ada, "/fire");
  server.pass(30_000);
  assert.equal(
    (await ada.send("/api/scores", { ticket: ticket.ticket, name: "Ada", inputs: [] })).status,
    201,
  );
  assert.equal((await setupOf(ada, "/fire")).named, true);
});

Deno.test("a custom round, or one with a seed, has no ticket and says that it is unranked", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  for (
    const path of [
      "/fire?mode=custom&seed=9",
      "/lander?seed=9",
      "/lander?mode=level-2&seed=9",
      "/fire?mode=daily&seed=9",
    ]
  ) {
    const { seed, ticket } = await setupOf(ada, path);
    assert.deepEqual([seed, ticket], [9, undefined]);
    assert.match((await ada.request(path)).text, /rounds are unranked/);
  }
});

Deno.test("readRound names and corrects each value that is out of range", () => {
  for (
    const [game, query, id, value, notice] of [
      [lander, "gravity=3.7", "gravity", 3.7],
      [lander, "wind=-0.3", "wind", -0.3],
      [lander, "gravity=99", "gravity", 10, "Gravity “99” is not in 0.5 to 10. Using 10."],
      [lander, "fuel=-Infinity", "fuel", 3, "Fuel “-Infinity” is not in 3 to 120. Using 3."],
      [lander, "drag=lots", "drag", 1, "Drag “lots” is not in 0 to 5. Using 1."],
      [lander, "limit=2.2", "limit", 2, "Speed limit “2.2” is between two steps. Using 2."],
      [fire, "terrain=Maze", "terrain", 9],
      [fire, "storm=0", "storm", 0],
      [fire, "terrain=moon", "terrain", 1, "Terrain “moon” is not a choice. Using lakeland."],
      [fire, "seed=-1", "seed", 0, "Seed “-1” is not in 0 to 4294967295. Using 0."],
    ]
  ) {
    const { seed, settings, notices } = readRound(
      game,
      new URLSearchParams(`mode=custom&${query}`),
    );
    assert.deepEqual([{ seed, ...settings }[id], notices], [value, notice ? [notice] : []]);
  }
  assert.deepEqual(readRound(fire, new URLSearchParams("mode=level-9&burn=2")).notices, [
    "There is no mode “level-9”. This is Classic.",
    "Burn: only Custom has settings.",
  ]);
});

Deno.test("a ghost is my best, the leader or a run, and is ranked only on ground that is dealt", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const [ada, bob] = [new Visitor(server), new Visitor(server, "Bob")];
  await ada.score("fire", "level-3", SKILLS.weak);
  const level = (await bob.score("fire", "level-3", SKILLS.best)).json.runId;
  const classic = (await bob.score("fire", "classic")).json.runId;
  const daily = (await bob.score("fire", "daily")).json.runId;
  const race = async (query) => {
    const { mode, ghost, ticket, seed } = await setupOf(ada, `/fire?${query}`);
    assert.equal(ticket?.seed ?? seed, ghost.seed);
    return [mode, ghost.name, !!ticket];
  };
  assert.deepEqual(await race("mode=level-3&ghost=best"), ["level-3", "Ada", true]);
  assert.deepEqual(await race("mode=level-3&ghost=leader"), ["level-3", "Bob", true]);
  assert.deepEqual(await race(`ghost=${level}`), ["level-3", "Bob", true]);
  assert.deepEqual(await race(`ghost=${classic}`), ["classic", "Bob", false]);
  assert.deepEqual(await race(`ghost=${daily}`), ["daily", "Bob", true]);
  server.pass(DAY_MS);
  assert.deepEqual(await race(`ghost=${daily}`), ["daily", "Bob", false]);
  assert.match((await setupOf(ada, `/lander?ghost=${level}`)).notices[0], /no such run/);
});

Deno.test("a challenge link has a title and a description, and a name stays text everywhere", async () => {
  await using server = await startLocal();
  const eve = new Visitor(server, `"></script><b>&`);
  const { runId, score } = (await eve.score("lander", "classic")).json;
  const { text } = await eve.request(`/lander?ghost=${runId}`);
  assert.match(text, /og:title" content="Beat &quot;>&lt;\/script>&lt;b>&amp; at Lander/);
  assert.match(
    text,
    new RegExp(
      `og:description" content="Classic: landing speed ${score.landingSpeed.toFixed(3)} m/s`,
    ),
  );
  for (
    const path of ["/", "/me", "/leaderboard/lander", `/replay/${runId}`, `/lander?ghost=${runId}`]
  ) {
    const { text } = await eve.request(path);
    assert.ok(text.includes("&lt;/script>&lt;b>&amp;") && !text.includes("</script><b>&"), path);
  }
});

Deno.test("the level picker shows a best and its medals, and locks nothing", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  await ada.score("lander", "level-8", SKILLS.best);
  const { text } = await ada.request("/levels/lander");
  assert.equal(text.match(/class="poster" href="\/lander\?mode=level-\d"/g).length, 8);
  assert.deepEqual(text.match(/\w+ earned"|Race your best/g), [
    'bronze earned"',
    'silver earned"',
    'gold earned"',
    "Race your best",
  ]);
});
