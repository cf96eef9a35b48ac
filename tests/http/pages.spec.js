import assert from "node:assert/strict";
import { readRound } from "../../client/play/asked-round.ts";
import { courseOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { SKILLS } from "../../game/skill.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { readClaims } from "../../protocol/ticket.ts";
import { submitRun } from "../../server/boards/submit.ts";
import { issueTickets } from "../../server/runs/tickets.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { propsIn } from "../../tools/rig/props.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { caller, NOON, played, playerId } from "../support/arcade.js";
import { testAssets } from "../support/assets.js";

const setupOf = async (visitor, path) => propsIn((await visitor.request(path)).text).setup;

Deno.test("a game page arrives with its terrain, its hero and a ticket that works", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  assert.match((await ada.request("/fire")).text, /id="waters" d="M[^"]{4000}.*data-hero/s);
  const { tickets: [ticket] } = await setupOf(ada, "/fire");
  server.pass(30_000);
  assert.equal(
    (await ada.send("/api/scores", { ticket: ticket.ticket, name: "Ada", inputs: [] })).status,
    201,
  );
  assert.equal((await setupOf(ada, "/fire")).summary.name, "Ada");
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
    const { seed, tickets } = await setupOf(ada, path);
    assert.deepEqual([seed, tickets], [9, []]);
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
  assert.deepEqual(readRound(fire, new URLSearchParams("mode=level-99&burn=2")).notices, [
    "There is no mode “level-99”. This is Classic.",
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
    const { mode, ghosts: [ghost], tickets: [ticket], ranked } = await setupOf(
      ada,
      `/fire?${query}`,
    );
    assert.deepEqual([ticket.seed, !readClaims(ticket.ticket).unranked], [ghost.seed, ranked]);
    return [mode, ghost.name, ranked];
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
  assert.equal(text.match(/class="poster" href="\/lander\?mode=level-\d+"/g).length, 16);
  assert.match(text, /61 of 64 medals left to win/);
  assert.ok(text.includes("mode=level-8&amp;ghost=platinum"), "It offers the medal that is left.");
  assert.deepEqual(text.match(/\w+ earned"|Race your best/g), [
    // The totals come first, and then the level's card.
    'bronze earned"',
    'silver earned"',
    'gold earned"',
    'bronze earned"',
    'silver earned"',
    'gold earned"',
    "Race your best",
  ]);
});

Deno.test("a seed that is the course's own is ranked, so a shared level is too", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  const today = (await setupOf(ada, "/fire?mode=daily")).seed;
  for (const query of ["mode=level-1&seed=59", `mode=daily&seed=${today}`]) {
    assert.equal((await setupOf(ada, `/fire?${query}`)).ranked, true, query);
  }
});

Deno.test("a race goes by the board that it came from, and takes several ghosts", async () => {
  await using server = await startLocal();
  const [ada, bob] = [new Visitor(server), new Visitor(server, "Bob")];
  const mine = (await ada.score("fire", "level-1")).json.runId;
  const bobs = (await bob.score("fire", "level-1")).json.runId;
  const elsewhere = (await bob.score("fire", "classic")).json.runId;
  const board = (await ada.request("/leaderboard/fire?by=no-fire")).text;
  assert.ok(board.includes(`/fire?ghost=${elsewhere}&amp;by=no-fire`), "The board's Race link.");
  assert.match(
    (await ada.request(`/fire?ghost=${elsewhere}&by=no-fire`)).text,
    /Racing <bdi[^>]*>Bob<\/bdi>: [\d.]+ s</,
  );
  const { ghosts, notices } = await setupOf(
    ada,
    `/fire?ghost=${mine}&ghost=${bobs}&ghost=${elsewhere}`,
  );
  assert.deepEqual(ghosts.map(({ runId, own }) => [runId, own]), [[mine, true], [bobs, false]]);
  assert.deepEqual(notices, ["A ghost from other ground was left out."]);
});

Deno.test("the leader is offered only where there is one", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  const offered = async () => (await ada.request("/fire")).text.includes("Race the leader");
  assert.equal(await offered(), false);
  await new Visitor(server).score("fire", "classic");
  assert.equal(await offered(), true);
});

Deno.test("an address that can mean only one thing works", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  const { runId } = (await ada.score("lander", "level-1")).json;
  for (
    const [typed, meant] of [
      ["/lander/?mode=daily", "/lander?mode=daily"],
      ["/Lander.", "/lander"],
      ["/scores", "/leaderboard"],
      ["/leaderboard/Fire", "/leaderboard/fire"],
      [`/replay/${runId.toUpperCase()}).`, `/replay/${runId}`],
      ["//other.example/", "/other.example"],
    ]
  ) assert.equal((await ada.request(typed)).headers.get("location"), meant, typed);

  assert.equal((await setupOf(ada, `/lander?ghost=${runId}.`)).ghosts[0].runId, runId);
  for (const mode of ["Level-1", "level+1", "level1", "L1", "1"]) {
    assert.equal((await setupOf(ada, `/fire?Mode=${mode}`)).mode, "level-1", mode);
  }
  const { settings, notices } = await setupOf(ada, "/fire?mode=custom&amp;burn=2,5");
  assert.deepEqual([settings.burn, notices], [2.5, []]);
  assert.equal((await ada.request("/leaderboard/lander?mode=Level-1&by=Time.")).status, 200);
});

Deno.test("a page's error is a page, and the API's is JSON, wherever it arose", async () => {
  await using server = await startLocal();
  const answers = async (paths) =>
    await Promise.all(paths.map(async (path) => {
      const { status, headers } = await new Visitor(server).request(path);
      return `${status} ${headers.get("content-type").split(";")[0]}`;
    }));
  assert.deepEqual(await answers(["/replay/%zz", "/api/runs/%zz", "/nothing"]), [
    "400 text/html",
    "400 application/problem+json",
    "404 text/html",
  ]);
  server.site.stopping = true;
  assert.deepEqual(await answers(["/fire", "/healthz"]), [
    "503 text/html",
    "503 application/problem+json",
  ]);
});

Deno.test("a board's tabs keep the other choices, and any week or date can be reached", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  await ada.score("fire", "level-2");
  server.pass(30 * DAY_MS);
  const linksOf = async (query) => {
    const { text } = await ada.request(`/leaderboard/fire?${query}`);
    const links = [...text.matchAll(/<a href="\/leaderboard\/([^"]*)"[^>]*>([^<]*)/g)];
    return Object.fromEntries(
      links.map(([, href, label]) => [label, href.replaceAll("&amp;", "&")]),
    );
  };
  const past = "mode=level-2&by=burnt&period=week&date=2026-06-17&around=me";
  const links = await linksOf(past);
  assert.equal(
    links[`3. ${fire.levels[2].name}`],
    `fire?${past.replace("level-2", "level-3")}&choosing=1`,
  );
  assert.equal(links.Lander, `lander?${past.replace("&by=burnt", "")}`);
  assert.equal(links["All time"], "fire?mode=level-2&by=burnt&around=me&choosing=1");
  assert.equal((await ada.request(`/api/leaderboard/fire?${past}`)).json.total, 1);
  assert.equal((await linksOf("mode=daily&date=2026-07-17")).Today, "fire?mode=daily&choosing=1");
  assert.match((await ada.request("/leaderboard/fire?mode=daily")).text, /type="date"/);
});

Deno.test("of two players with one tag, only the viewer is marked", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  await ada.score("lander", "level-1");
  const twin = (await ada.request("/api/me")).json.playerId.slice(0, 8) + "0".repeat(24);
  const { arcade } = server.site;
  const submission = await played({ ...arcade }, twin);
  server.pass(60_000);
  await submitRun(arcade, caller(twin), submission);
  const { text } = await ada.request("/leaderboard/lander?mode=level-1");
  assert.deepEqual([text.match(/<tr[^>]* data-rank/g).length, text.match(/, you</g).length], [
    2,
    1,
  ]);
});

Deno.test("a date whose board has runs keeps its rules, and the next day has the new ones", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const { arcade } = server.site;
  const [bob, ada] = [playerId(2), new Visitor(server)];
  const [{ ticket, seed }] = await issueTickets(arcade, bob, courseOf(fire, "daily", 1), 1);
  server.pass(30_000);
  await submitRun(arcade, caller(bob), { ticket, name: "Bob", inputs: [] });
  const dealt = async () => (await ada.send("/api/tickets", { game: "fire", mode: "daily" })).json;
  const total = async (query = "") =>
    (await ada.request(`/api/leaderboard/fire?mode=daily${query}`)).json.total;
  assert.deepEqual([(await dealt()).rulesVersion, (await dealt()).seed, await total()], [
    1,
    seed,
    1,
  ]);

  server.pass(DAY_MS);
  assert.deepEqual([(await dealt()).rulesVersion, await total("&date=2026-06-17")], [2, 1]);
  const past = await setupOf(ada, "/fire?mode=daily&date=2026-06-17");
  assert.deepEqual([past.seed, past.rulesVersion, past.ranked], [seed, 1, false]);
  const future = await setupOf(ada, "/fire?mode=daily&date=2026-06-19");
  assert.deepEqual([future.date, future.notices.length], ["2026-06-18", 1]);
});

Deno.test("a medal's ghost is a bot's, can be raced for a rank, and cannot be handed in", async () => {
  await using server = await startLocal();
  const ada = new Visitor(server);
  assert.match((await ada.request("/lander?mode=level-9")).text, /Race the bronze bot/);
  const { ghosts: [ghost], tickets } = await setupOf(ada, "/lander?mode=level-9&ghost=platinum");
  assert.deepEqual([ghost.name, ghost.hasNoPage], ["the platinum bot", true]);
  server.pass(60_000);
  const copy = { ticket: tickets[0].ticket, name: "Ada", inputs: ghost.inputs };
  assert.equal((await ada.send("/api/scores", copy)).json.code, "copied-run");
});

Deno.test("/me has medal totals, ranks, recent runs and a calendar", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  await ada.score("lander", "daily", SKILLS.best);
  server.pass(DAY_MS);
  const { runId } = (await ada.score("lander", "level-1", SKILLS.best)).json;
  const { text } = await ada.request("/me");
  assert.match(text, /61 of 64 medals left to win/);
  assert.match(text, /#1 of 1/);
  assert.match(text, new RegExp(`Recent runs.*?/replay/${runId}.*?Daily challenge`));
  assert.match(text, /class="(gold|silver)" href="\/lander\?mode=daily&amp;date=2026-06-17"/);
  assert.match((await ada.request("/")).text, /class="poster" href="\/lander\?mode=level-2"/);
});

Deno.test("the home page shows what can be done, and to a returning player what is next", async () => {
  await using server = await startLocal({ frozenAt: NOON });
  const ada = new Visitor(server);
  const home = async () => (await ada.request("/")).text.replace(/<[^>]*>/g, "");
  assert.match(await home(), /Play Fire.*Play Lander.*Make a level.*Code a bot.*Join a room/);
  assert.doesNotMatch(await home(), /No score|In the lead|streak/);
  assert.doesNotMatch((await ada.request("/me")).text, /class="calendar"/);

  await ada.score("lander", "level-1");
  await ada.score("lander", "daily");
  assert.match(await home(), /Next up: Level 2, Postage Stamp.*Played today.*In the lead/);
  assert.equal((await ada.request("/me")).text.match(/class="calendar"/g).length, 1);
  server.pass(DAY_MS);
  assert.match(await home(), /Not played yet. Your streak: 1 day/);
});

Deno.test("Scores leads with the player's own latest places, and then the boards that have scores", async () => {
  await using server = await startLocal();
  const [ada, bo] = [new Visitor(server, "Ada"), new Visitor(server, "Bo")];
  const textFor = async (visitor) =>
    (await visitor.request("/leaderboard")).text.replace(/<[^>]+>/g, " ");
  assert.match(
    (await ada.request("/")).text,
    /href="\/leaderboard"[^>]*>Scores.*Classic is the original game/,
  );
  assert.doesNotMatch(await textFor(ada), /Your latest/);
  await ada.score("lander", "level-2");
  await ada.score("fire", "classic");
  const own = /Your latest places +Fire: +Classic .*?1st of 1 .*?Lander: +Level 2.*?1st of 1 /;
  assert.match(await textFor(ada), own);
  const others = await textFor(bo);
  assert.match(
    others,
    /Fire: Classic +1 +Ada .*Lander: Level 2[^:]* 1 +Ada .*Firebreak .*First place is free/,
  );
  assert.doesNotMatch(others, /Your latest|Level 1/);
});

Deno.test("each row of tabs marks one as chosen", async () => {
  await using server = await startLocal();
  const { text } = await new Visitor(server).request(
    "/leaderboard/lander?mode=level-2&period=week",
  );
  const rows = text.match(/<nav.*?<\/nav>/g);
  assert.deepEqual(
    rows.map((row) => row.match(/aria-current="(page|true)"/g).length),
    Array(7).fill(1),
  );
});

Deno.test("all that a game's page loads is compressed, and may be kept", async () => {
  await using server = await startLocal({ assets: await testAssets() });
  const ada = new Visitor(server);
  const { text } = await ada.request("/lander");
  const files = new Set(
    text.matchAll(/"(\/[\w./-]+\.(?:js|css|png)(?:\?[\w=]+)?)"/g).map(([, path]) => path),
  );
  assert.deepEqual(
    new Set(files.values().map((path) => path.match(/\.(\w+)/)[1])),
    new Set(["js", "css", "png"]),
  );
  for (const path of files) {
    const response = await server.handle(
      new Request(server.url + path, { headers: { "accept-encoding": "gzip" } }),
    );
    const { length } = await response.bytes();
    assert.match(response.headers.get("cache-control"), /^public, max-age=[1-9]/, path);
    const isExempt = path.endsWith(".png") || length < 1000;
    assert.ok(isExempt || response.headers.get("content-encoding") === "gzip", path);
  }
});
