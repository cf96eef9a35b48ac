import assert from "node:assert/strict";
import * as fc from "fast-check";
import { shareText } from "../../components/play/share-text.ts";
import { botPlay } from "../../game/bots.ts";
import { modesOf } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { UP } from "../../game/game.ts";
import { twistOf } from "../../game/medals.ts";
import { GAMES } from "../../game/registry.ts";
import { replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { DAY_MS } from "../../protocol/calendar.ts";
import { TICKETS_AT_HAND } from "../../protocol/ticket.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { Visitor } from "../../tools/rig/visitor.ts";
import { NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";
import { anyInputs, forAll, seeds } from "../support/property.js";

const GOLD = botPlay(fire, { mode: "level-1", seed: fire.levels[0].seed }).inputs;

function deviceTest(name, test) {
  Deno.test(name, async () => {
    await using server = await startLocal({ frozenAt: NOON });
    await test(new TestDevice(server), server);
  });
}

for (const game of GAMES) {
  deviceTest(`${game.id}: replay equals live play, at any frame rate`, (device) => {
    const rounds = fc.record({ mode: fc.constantFrom(...modesOf(game)), seed: seeds });
    const frameMs = fc.constantFrom(4.1, 16.7, 33.4, 90);
    return forAll([rounds, anyInputs, frameMs], 20, async ({ mode, seed }, pressed, frameMs) => {
      const tab = await device.openGame(`/${game.id}?mode=${mode}&seed=${seed}`);
      const { round, live: { play } } = await tab.play(pressed, frameMs);
      const recorded = replay(game, round, JSON.parse(JSON.stringify(play.inputs)));
      assert.deepEqual(recorded.state, play.state, "The recording replays to the live state.");
      assert.deepEqual(
        play.inputs,
        replay(game, round, pressed).inputs,
        "Each press has its tick.",
      );
    });
  });
}

deviceTest("restarts on a slow network stay ranked", async (device) => {
  const tab = await device.openGame("/fire");
  const answered = Promise.withResolvers();
  device.meddle = (_, send) => answered.promise.then(send);
  const seeds = new Set();
  for (let i = 0; i < TICKETS_AT_HAND; i++) {
    tab.press("restart");
    assert.deepEqual([tab.phase, tab.session.obstacle], ["playing", undefined], `Restart ${i}`);
    seeds.add(tab.session.deal.value.round.seed);
  }
  assert.equal(seeds.size, TICKETS_AT_HAND, "Classic deals new ground each time.");
  answered.resolve();
  await tab.wait();
  assert.equal(tab.session.ranked.obstacle, undefined);
});

deviceTest("on a level, restarts and crashes spend no ticket", async (device) => {
  const tab = await device.openGame("/lander?mode=level-1");
  device.online = false;
  for (let i = 0; i < 2 * TICKETS_AT_HAND; i++) {
    tab.press("restart");
    tab.press("restart");
    await tab.play();
  }
  assert.equal(tab.session.ranked.obstacle, undefined);
});

deviceTest(
  "out of tickets, a round is announced as unranked and its medal as not saved",
  async (device) => {
    const tab = await device.openGame("/fire?mode=level-1");
    device.online = false;
    await tab.wait(DAY_MS);
    assert.match(tab.text, /The next round is unranked: the server could not be reached/);
    await tab.play(GOLD);
    assert.match(tab.text, /platinum, not saved.*Not saved: the server could not be reached/);
    tab.press("menu");
    assert.doesNotMatch(tab.text, /earned|Your best/);
  },
);

deviceTest(
  "a restart that would be unranked by surprise stops at the ready screen",
  async (device) => {
    const tab = await device.openGame("/fire");
    device.online = false;
    for (let i = 0; i <= TICKETS_AT_HAND; i++) tab.press("restart");
    assert.equal(tab.phase, "ready");
    tab.press("confirm");
    assert.deepEqual([tab.phase, tab.session.obstacle], ["playing", "no-ticket"]);
    await tab.wait();
  },
);

deviceTest("a page asks for a reload when the server's rules have moved on", async (device) => {
  const tab = await device.openGame("/fire");
  device.meddle = async (path, send) => {
    const response = await send();
    if (path !== "/api/tickets") return response;
    return Response.json({ ...await response.json(), rulesVersion: 99 }, response);
  };
  await tab.wait(2 * 3_600_000);
  assert.match(tab.text, /the game has been updated, so reload/);
});

deviceTest("blocked cookies are named before the first round", async (device) => {
  device.keepsCookies = false;
  const tab = await device.openGame("/fire");
  assert.match(tab.text, /unranked: this browser blocks cookies/);
  await tab.play();
  assert.doesNotMatch(tab.text, /Name/);
  assert.deepEqual(device.requests, ["GET /api/me/summary"]);
});

deviceTest("a cleared cookie is named on return, and the next round is ranked", async (device) => {
  const tab = await device.openGame("/fire");
  device.cookie = "";
  await tab.focus();
  assert.match(tab.text, /cookie was cleared.*another player now/);
  await tab.wait(2000);
  await tab.play();
  assert.equal((await device.serverHas()).runs.length, 1);
});

deviceTest("a streak of 2 left open for three days is 0, and then 1", async (device) => {
  const tab = await device.openGame("/fire?mode=daily");
  const streakAfterPlaying = async () => {
    await tab.play();
    tab.press("menu");
    return tab.text.match(/Streak: (\d+)/)[1];
  };
  await streakAfterPlaying();
  await tab.wait(DAY_MS);
  assert.equal(await streakAfterPlaying(), "2");
  await tab.wait(3 * DAY_MS);
  assert.match(tab.text, /Streak: 0 days/);
  assert.equal(await streakAfterPlaying(), "1");
});

deviceTest(
  "offline after midnight, yesterday's challenge is not dealt as today's",
  async (device) => {
    device.pass(DAY_MS / 2 - 10_000);
    const tab = await device.openGame("/fire?mode=daily");
    const { date } = await tab.play();
    assert.equal(date, "2026-06-17");
    assert.match(tab.html, /href="\/leaderboard\/fire\?mode=daily&amp;date=2026-06-17"/);

    device.online = false;
    await tab.wait(DAY_MS);
    tab.press("menu");
    assert.match(tab.text, /This is not today’s challenge.*The next round is unranked/);
  },
);

deviceTest("a pending score is shown as pending, and is no best or medal yet", async (device) => {
  const tab = await device.openGame("/fire?mode=level-1");
  device.online = false;
  await tab.play(GOLD);
  tab.press("menu");
  assert.match(tab.text, /Not saved yet: 29\.45 s/);
  assert.doesNotMatch(tab.text, /earned|Your best/);
  device.online = true;
  await tab.focus();
  assert.match(tab.text, /gold, earned.*Your best: 29\.45 s/);
});

deviceTest("a crash loses the race, and my own ghost is not my name", async (device, server) => {
  const { runId } = (await new Visitor(server, "Casper").score("lander", "classic")).json;
  const race = await device.openGame(`/lander?ghost=${runId}`);
  assert.match(race.html, new RegExp(`href="/replay/${runId}[^>]*>Watch`));
  await race.play();
  assert.match(race.text, /Crashed.*You lost to Casper \([\d.]+ m\/s\)/);

  const weak = botPlay(fire, { mode: "level-1", seed: 59 }, SKILLS.weak).inputs;
  await (await device.openGame("/fire?mode=level-1")).play(weak);
  const own = await device.openGame("/fire?mode=level-1&ghost=best");
  await own.play();
  assert.match(own.text, /You fell short of your best/);
  await own.play(GOLD);
  own.press("menu");
  assert.match(own.text, /Racing your best: 29\.45 s/);
});

deviceTest("taps that carry on past the end do not skip the result", async (device) => {
  const tab = await device.openGame("/fire");
  tab.press("confirm");
  const tapFor = (ms) => {
    for (let passed = 0; passed < ms; passed += 100) {
      device.pass(100);
      tab.session.frame(device.frameMs);
      tab.session.controls.hold("gamepad", passed % 300 ? 0 : UP);
      if (passed % 300 === 0) tab.press("confirm");
    }
  };
  tapFor(32_500);
  assert.equal(tab.phase, "over");
  await tab.wait(600);
  tapFor(100);
  assert.equal(tab.phase, "playing", "After a breath, one press plays again.");
});

deviceTest("Escape leaves the result, and comes back to it", async (device) => {
  const tab = await device.openGame("/fire");
  await tab.play();
  const result = tab.text;
  tab.press("back");
  assert.match(tab.text, /Last result/);
  tab.press("back");
  assert.equal(tab.text, result);
});

deviceTest("Lander names its gravity, its fuel and its time limit", async (device) => {
  const tab = await device.openGame("/lander?mode=level-3");
  assert.match(tab.text, /Gravity [\d.]+ m\/s², fuel for \d+ s of thrust\. Land within 120 s/);
  await tab.play([[0, UP]]);
  assert.match(tab.text, /Out of fuel/);
});

deviceTest(
  "after a medal, Enter leads on and R plays again; a miss says by how much",
  async (device) => {
    const tab = await device.openGame("/fire?mode=level-1");
    await tab.play();
    assert.match(tab.text, /8\.65 s short of bronze/);
    await tab.play(GOLD);
    await tab.wait(1000);
    tab.press("confirm");
    assert.deepEqual([device.wentTo, tab.phase], ["/fire?mode=level-2", "over"]);
    tab.press("restart");
    assert.equal(tab.phase, "playing");
  },
);

deviceTest(
  "the daily says its number and twist first, and shares in three lines",
  async (device) => {
    await device.request("/me");
    await device.sendForm({ name: "Ada" });
    const tab = await device.openGame("/fire?mode=daily");
    const { round } = tab.session.deal.value;
    const { name, idea } = twistOf(fire.twists, round.seed);
    assert.match(tab.text, new RegExp(`Daily No. 168, 2026-06-17 ${name} .* ${idea}`));
    const deal = await tab.play(botPlay(fire, round).inputs);
    assert.match(
      shareText(tab.view, tab.session.course, deal),
      new RegExp(
        `^Slow Burn Fire · Daily No. 168, ${name}\n(. )?[\\d.]+ s · #1 of 1\n[🌲💨🔥]{10}$`,
        "u",
      ),
    );
  },
);

deviceTest("a crash has a verdict, and can be shared", async (device) => {
  const tab = await device.openGame("/lander?mode=level-1");
  const deal = await tab.play();
  assert.match(tab.text, /Crashed .*(walked from here|one too few).*Share/);
  assert.match(shareText(tab.view, tab.session.course, deal), /First Light\n.+\n🚀.{8}💥$/u);
});
