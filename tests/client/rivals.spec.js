// Races between players, through the real client and server, and the card of a day's dailies.

import assert from "node:assert/strict";
import { decode } from "fast-png";
import { GAMES } from "../../game/registry.ts";
import { SKILLS } from "../../game/skill.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { strokesOf } from "../../server/pages/pictures/lettering.ts";
import { amongPeople } from "../../server/rivals/racing.ts";
import { MAX_RIVALS, rivalKeys } from "../../server/rivals/records.ts";
import { AS_SERVER } from "../../server/store/store.ts";
import { exportText, idNumbered, restoreText } from "../../tools/rig/backups.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { scoringRun, Visitor } from "../../tools/rig/visitor.ts";
import { moderate, NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";

function siteTest(name, test) {
  Deno.test(name, async () => {
    await using server = await startLocal({ frozenAt: NOON, env: { RATE_LIMIT: "off" } });
    await test(server, new Visitor(server, "Ada"), new Visitor(server, "Bea"));
  });
}

/** Opens a ghost's link as a visitor, and returns the tab. */
async function linkTo(visitor, ghost, query = "by=time") {
  const device = Object.assign(new TestDevice(visitor.server), { cookie: visitor.cookie });
  const tab = await device.openGame(`/lander?ghost=${ghost}&${query}`);
  visitor.cookie = device.cookie;
  return tab;
}

/** Plays the closest of many bots' runs that wins the race, or that loses it. */
async function finish(tab, verdict) {
  const { round, racers: [{ ghost }] } = tab.session.deal.value;
  const margin = ({ score }) => Math.abs(score.flightSeconds - ghost.score.flightSeconds);
  // Few flights lose to a slow ghost, so one batch may have none.
  for (let batch = 0; batch < 500; batch++) {
    const [closest] = Object.values(SKILLS)
      .flatMap((skill) => Array.from({ length: 15 }, () => scoringRun("lander", round, skill)))
      .filter(({ score }) => tab.session.ghostRace.verdict(score, ghost) === verdict)
      .sort((a, b) => margin(a) - margin(b));
    if (closest) return (await tab.play(closest.inputs)).tracked?.claims.runId;
  }
  assert.fail(`No bot has ${verdict} this race.`);
}

/** The slowest of many flights, so that there is room to beat it twice over. */
async function slowRun(visitor, mode = "level-1") {
  const { ticket, seed } = (await visitor.send("/api/tickets", { game: "lander", mode })).json;
  const round = await visitor.roundOf(mode, seed);
  const [{ inputs, ms }] = Array.from(
    { length: 30 },
    () => scoringRun("lander", round, SKILLS.weak),
  )
    .sort((a, b) => b.ms - a.ms);
  visitor.server.pass(ms);
  return (await visitor.send("/api/scores", { ticket, name: visitor.name, inputs })).json.runId;
}

const rivalsOf = async (visitor) => (await visitor.request("/api/me/rivals")).json.rivals;
const defeatsOf = async (visitor) =>
  (await rivalsOf(visitor)).flatMap(({ beatenBy }) => beatenBy.map(({ runId }) => runId));
const homeOf = async (visitor) => (await visitor.request("/")).text.replace(/<[^>]+>/g, "");
const idOf = async (visitor) => (await visitor.request("/api/me")).json.playerId;
const end = async (visitor) =>
  await visitor.request(`/api/me/rivals/${(await rivalsOf(visitor))[0].playerRef}`, {
    method: "DELETE",
  });

for (const mode of ["level-1", "classic", "daily"]) {
  siteTest(
    `${mode}: a friend who beats a link is asked to send it back, and its sender hears`,
    async (server, ada, bea) => {
      const link = await slowRun(ada, mode);
      if (mode === "daily") server.pass(DAY_MS);
      const tab = await linkTo(bea, link);
      const answer = await finish(tab, "won");
      assert.match(tab.text, /You beat Ada .* You are rivals\..* Send it back/);
      assert.equal(/unranked race goes on no board/.test(tab.text), mode !== "level-1");
      assert.match(await homeOf(ada), /A nameless player beat you at Lander, .* against your /);
      tab.session.draftName = "Bea";
      tab.session.sendName();
      await tab.wait();
      assert.match(await homeOf(ada), /Bea beat you/);
      assert.ok((await ada.request("/")).text.includes(`/lander?ghost=${answer}&amp;by=time`));
      assert.doesNotMatch(await homeOf(bea), /beat you/);

      const back = await finish(await linkTo(ada, answer), "won");
      assert.deepEqual([await defeatsOf(ada), await defeatsOf(bea)], [[], [back]]);
      const { entries } = (await ada.request(`/api/leaderboard/lander?mode=${mode}`)).json;
      const ranked = { "level-1": [back, answer], "classic": [link], "daily": [] }[mode];
      assert.deepEqual(entries.map(({ runId }) => runId), ranked, "Known ground is never ranked.");
      const { progress } = (await bea.request("/api/me/summary?game=lander&mode=daily")).json;
      assert.equal(progress.streak, undefined);
    },
  );
}

siteTest(
  "a lost race makes rivals and no news, and a board shows only them",
  async (server, ada, bea) => {
    const link = (await ada.score("lander", "level-1", SKILLS.best)).json.runId;
    await new Visitor(server, "Cy").score("lander", "level-1");
    const tab = await linkTo(bea, link);
    await finish(tab, "lost");
    assert.doesNotMatch(tab.text, /Send it back/);
    assert.match(tab.html, /<small class="(bronze|silver|gold)".*class="primary[^>]*>Play again/);
    assert.match(tab.text, /Skip this level/);
    assert.deepEqual([await defeatsOf(ada), await defeatsOf(bea)], [[], []]);
    const board = "/leaderboard/lander?mode=level-1&scope=rivals";
    const { entries } = (await ada.request(`/api${board}`)).json;
    assert.deepEqual(entries.map(({ rank, name }) => [rank, name]), [[1, "Ada"], [2, ""]]);
    assert.doesNotMatch((await bea.request(board)).text, /Cy/);
    assert.deepEqual((await new Visitor(server).request(`/api${board}`)).json.entries, []);
    assert.equal((await ada.request(`/api${board}&around=me`)).status, 400);
  },
);

siteTest("a race that ends offline is heard of when another page sends it", async (_, ada, bea) => {
  const tab = await linkTo(bea, await slowRun(ada, "classic"));
  tab.device.online = false;
  const answer = await finish(tab, "won");
  assert.doesNotMatch(tab.text, /rivals|Send it back/);
  tab.device.online = true;
  await tab.device.openPage();
  assert.deepEqual(await defeatsOf(ada), [answer]);
});

siteTest(
  "a defeat goes when it is outdone with no ghost, or hidden, or its player banned",
  async ({ site }, ada, bea) => {
    const answer = await finish(await linkTo(bea, await slowRun(ada)), "won");
    for (
      const [action, undo, subject] of [["hide", "unhide", answer], [
        "ban --keep-runs",
        "unban",
        await idOf(bea),
      ]]
    ) {
      await moderate(site.arcade.store, action, subject);
      assert.deepEqual(await defeatsOf(ada), [], action);
      await moderate(site.arcade.store, undo, subject);
      assert.deepEqual(await defeatsOf(ada), [answer], undo);
    }
    await ada.score("lander", "level-1", SKILLS.best);
    assert.deepEqual(await defeatsOf(ada), []);
  },
);

siteTest(
  "a defeat that has been answered stays so, whatever the other sends again",
  async (_, ada, bea) => {
    const link = await slowRun(ada, "classic");
    const tab = await linkTo(bea, link);
    await finish(await linkTo(ada, await finish(tab, "won")), "won");
    await bea.send("/api/scores", { ...tab.session.deal.value.tracked.run, nameless: true });
    await tab.play(tab.session.deal.value.live.play.inputs);
    assert.deepEqual(await defeatsOf(ada), []);
  },
);

siteTest(
  "a page that Back loads again keeps its races, on tickets that are not spent",
  async (_, ada, bea) => {
    const path = `/lander?ghost=${await slowRun(ada, "classic")}&by=time`;
    const device = new TestDevice(bea.server);
    const page = await (await device.request(path)).text();
    const request = device.request.bind(device);
    device.request = (asked, init) => asked === path ? new Response(page) : request(asked, init);
    for (const copy of ["first", "second"]) {
      const tab = await device.openGame(path);
      await finish(tab, "won");
      assert.match(tab.text, /Saved.* Send it back/, copy);
    }
  },
);

siteTest(
  "a name that is refused as its page is left is told of on the next result",
  async (_, __, bea) => {
    const device = new TestDevice(bea.server);
    const first = await device.openGame("/fire?mode=level-1");
    await first.play();
    first.session.draftName = "B".repeat(39);
    first.session.sendName();
    await first.wait();
    const second = await device.openGame("/fire?mode=level-2");
    await second.play();
    assert.match(second.html, /value="B{39}".*at most 20 characters/);
  },
);

siteTest("a ghost from other ground, or one's own, makes no rival", async (_, ada, bea) => {
  const ghosts = [await slowRun(ada, "level-2"), await slowRun(bea), "gold"];
  const run = await bea.play("lander", "level-1", SKILLS.best);
  const { json } = await bea.send("/api/scores", { ...run, raced: { ghosts, by: "time" } });
  assert.deepEqual([json.rivals, await rivalsOf(ada), await rivalsOf(bea)], [[], [], []]);
});

Deno.test("only a person's ghost, outside a room, costs the noting of a race", () => {
  const runId = "0123456789abcdef0123";
  const ghosts = ["gold", "platinum", runId, runId];
  const noted = (claims) => amongPeople(claims, { ghosts, by: "time" }).ghosts;
  assert.deepEqual(noted({ mode: "level-1" }), [runId]);
  assert.deepEqual(noted({ mode: "shared-0123456789ab" }), ["platinum", runId]);
  assert.deepEqual(noted({ mode: "level-1", room: {} }), []);
});

siteTest(
  "two who merge keep one defeat a round, and a friend stays one",
  async (server, ada, bea) => {
    const heir = new Visitor(server, "Cy");
    const answer = await finish(await linkTo(bea, await slowRun(ada)), "won");
    await finish(await linkTo(ada, answer), "lost");
    server.pass(1000);
    const latest = await finish(await linkTo(bea, await slowRun(heir)), "won");
    const { code } = (await heir.send("/api/me/link", {})).json;
    await ada.send("/api/me/devices", { code, merge: true });
    const [side] = await server.site.arcade.store.values(rivalKeys.side(await idOf(heir)));
    assert.deepEqual([side.defeats.map(({ runId }) => runId), side.hasRaced], [[latest], true]);
  },
);

siteTest("whoever beats a level's author is their rival", async (_, ada, bea) => {
  await slowRun(ada);
  const { mode } = await ada.share("lander", {}, SKILLS.weak);
  const answer = await finish(await linkTo(bea, "platinum", `mode=${mode}`), "won");
  assert.deepEqual(await defeatsOf(ada), [answer]);
});

siteTest(
  "either ends it for both, and only they can start it again: not the other, nor a restore",
  async (server, ada, bea) => {
    const link = await slowRun(ada);
    const answer = await finish(await linkTo(bea, link), "won");
    const { store } = server.site.arcade;
    const backup = await exportText(store);
    server.pass(1000);
    assert.equal((await end(ada)).status, 204);
    const tab = await linkTo(bea, link);
    await finish(tab, "won");
    assert.doesNotMatch(tab.text, /You are rivals/);
    await restoreText(store, backup);
    assert.deepEqual([await rivalsOf(ada), await rivalsOf(bea)], [[], []]);
    await finish(await linkTo(ada, answer), "won");
    assert.deepEqual((await rivalsOf(bea)).map(({ name }) => name), ["Ada"]);
  },
);

siteTest("rivals follow a merge and a backup, and go with an erasure", async (server, ada, bea) => {
  const answer = await finish(await linkTo(bea, await slowRun(ada, "classic")), "won");
  const heir = new Visitor(server, "Cy");
  await slowRun(heir);
  const { code } = (await heir.send("/api/me/link", {})).json;
  await ada.send("/api/me/devices", { code, merge: true });
  assert.deepEqual(await defeatsOf(heir), [answer]);
  assert.deepEqual((await rivalsOf(bea)).map(({ name }) => name), ["Cy"]);
  assert.deepEqual((await heir.request("/api/me")).json.rivals, await rivalsOf(heir));

  const backup = await exportText(server.site.arcade.store);
  await using copy = await startLocal({ frozenAt: server.site.arcade.now() });
  await restoreText(copy.site.arcade.store, backup);
  const restored = Object.assign(new Visitor(copy), { cookie: heir.cookie });
  assert.deepEqual(await rivalsOf(restored), await rivalsOf(heir));
  assert.equal((await restored.request("/api/leaderboard/lander")).json.total, 1);

  await bea.request("/api/me", { method: "DELETE" });
  await restoreText(server.site.arcade.store, backup);
  assert.deepEqual(await server.site.arcade.store.values(rivalKeys.side()), []);
});

siteTest(
  "strangers who race a leader push out each other, and never a friend",
  async (server, ada, bea) => {
    await finish(await linkTo(ada, await slowRun(bea)), "won");
    const [{ store }, id] = [server.site.arcade, await idOf(ada)];
    await store.transact(AS_SERVER, (tx) => {
      for (let i = 1; i < MAX_RIVALS; i++) {
        tx.set(rivalKeys.side(id, idNumbered(i)), { at: tx.now + i, defeats: [] });
      }
    });
    await finish(await linkTo(new Visitor(server), await slowRun(ada, "level-2")), "won");
    const kept = await store.lastParts(rivalKeys.side(id));
    assert.equal(kept.length, MAX_RIVALS);
    assert.deepEqual([await idOf(bea), idNumbered(1)].map((each) => kept.includes(each)), [
      true,
      false,
    ]);
  },
);

siteTest(
  "the three dailies make one card, with a picture, that shows one player's runs alone",
  async (server, ada, bea) => {
    assert.doesNotMatch((await ada.request("/daily")).text, /data-share/);
    const runs = [];
    for (const game of ["fire", "firebreak", "lander"]) {
      runs.push((await ada.score(game, "daily")).json);
    }
    const [, text, path] = (await ada.request("/daily")).text.match(
      /data-share="([^"]+)" value="([^"]+)"/,
    );
    assert.equal(path, `/daily/${runs.map(({ runId }) => runId).join("-")}`);
    assert.match(
      text,
      /^Slow Burn · Daily No\. \d+\nFire [\d.]+ s.*\n.+\nFirebreak \d+ trees.*\n.+\nLander /,
    );

    const { score } = (await bea.score("lander", "daily")).json;
    server.pass(DAY_MS);
    const page = (await bea.request(path)).text;
    assert.deepEqual(page.match(/Your best: [\d.]+/g), [
      `Your best: ${score.flightSeconds.toFixed(2)}`,
    ]);
    const lead = runs[2].score.flightSeconds - score.flightSeconds;
    if (lead !== 0) assert.match(page, lead > 0 ? /s\. You lead/ : /s\. They lead/);
    assert.match(page, /og:title" content="Ada’s dailies/);
    assert.ok(runs.every(({ runId }) => page.includes(`ghost=${runId}`)));
    const pictureOf = async (url) => decode(await (await fetch(url)).bytes());
    const whole = await pictureOf(page.match(/og:image" content="([^"]+)"/)[1]);
    const part = await pictureOf(`${server.url}/daily/${runs[0].runId}/preview.png`);
    assert.deepEqual([whole.width, whole.height], [800, 420]);
    assert.notDeepEqual(whole.data, part.data);

    const others = [await slowRun(bea, "daily"), await slowRun(ada, "daily"), await slowRun(ada)];
    for (const other of others) {
      const mixed = await bea.request(`/daily/${runs[0].runId}-${other}`);
      assert.ok(mixed.status === 200 && !mixed.text.includes(`ghost=${other}`));
    }
    await ada.request("/api/me", { method: "DELETE" });
    for (const gone of [path, `${path}/preview.png`]) {
      assert.equal((await bea.request(gone)).status, 404);
    }
  },
);

Deno.test("a card's picture can write every unit", () => {
  for (const { unit } of GAMES.flatMap(({ rankings }) => rankings)) {
    for (const letter of unit) assert.notDeepEqual(strokesOf(letter).strokes, [], unit);
  }
});

siteTest("a full list does not undo the other player's End", async (server, ada, bea) => {
  const link = await slowRun(ada);
  await finish(await linkTo(bea, link), "won");
  await end(ada);
  const [{ store }, id] = [server.site.arcade, await idOf(bea)];
  await store.transact(AS_SERVER, (tx) => {
    for (let i = 0; i < MAX_RIVALS; i++) {
      tx.set(rivalKeys.side(id, idNumbered(i)), { at: tx.now + i, hasRaced: true, defeats: [] });
    }
  });
  await finish(await linkTo(bea, await slowRun(new Visitor(server))), "won");
  await finish(await linkTo(bea, link), "won");
  assert.deepEqual(await rivalsOf(ada), []);
});
