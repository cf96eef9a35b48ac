// What a page says of a round, held against the rules, over bots' rounds on every course.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { VIEWS } from "../../components/games/all-views.ts";
import { goalOf, wayTo } from "../../components/games/lander/goal.ts";
import { ScoreParts } from "../../components/play/Result.tsx";
import { headlineOf, leadOf, tieBreakText } from "../../components/play/verdict.ts";
import { measureText } from "../../components/ui/format.ts";
import { botPlay } from "../../game/bots.ts";
import { coursesOf, findCourse } from "../../game/course.ts";
import { fire } from "../../game/fire/mod.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { threatsOf } from "../../game/firebreak/outlook.ts";
import { LEFT, RIGHT } from "../../game/game.ts";
import { clearance, HALF_WIDTH } from "../../game/lander/hull.ts";
import { isOver } from "../../game/lander/mission-rules.ts";
import { lander } from "../../game/lander/mod.ts";
import { shownSpeed } from "../../game/lander/rules.ts";
import { offset, WORLD_WIDTH } from "../../game/lander/terrain.ts";
import { wrap } from "../../game/range.ts";
import { GAMES } from "../../game/registry.ts";
import { advance, begin, recording, replay } from "../../game/replay.ts";
import { ordinal } from "../../game/score.ts";
import { SKILLS } from "../../game/skill.ts";
import { msUntilTomorrow } from "../../protocol/calendar.ts";
import { startLocal } from "../../tools/rig/local.ts";
import { NOON } from "../support/arcade.js";
import { TestDevice } from "../support/device.js";
import { forAll } from "../support/property.js";

const roundOf = ({ mode, level }) => ({ mode, seed: level?.seed ?? 7 });

/** Bots of each skill, one that lets go halfway, and nobody. */
function playsOn(course) {
  const round = roundOf(course);
  const bots = Object.values(SKILLS).map((skill, luck) => botPlay(course.game, round, skill, luck));
  const { inputs, state } = bots.at(-1);
  const half = Math.floor(state.tick / 2);
  const halved = [...inputs.filter(([tick]) => tick < half), [half, 0]];
  return [...bots, replay(course.game, round, halved), replay(course.game, round, [])];
}

/** Calls `check` with both states twice a second, and at the player's end. */
function race(course, own, other, check) {
  const [play, ghost] = [own, other].map(() => begin(course.game, roundOf(course)));
  const pilots = [own, other].map(({ inputs }) => recording(inputs));
  while (!play.outcome) {
    [play, ghost].forEach((each, i) => advance(each, pilots[i]));
    if (play.outcome || play.state.tick % 30 === 0) check(play, ghost);
  }
}

const ONE_AS_MANY = /(?<![\d.,])1 [a-z]{2,}s\b/;

const errandsDone = ({ mission }) =>
  mission
    ? `${mission.taken.toString(2)}${mission.aboard.toString(2)}`.replaceAll("0", "").length
    : 0;

const HEADLINE_HOLDS = {
  "All out": ({ burning }) => burning === 0,
  "Time is up": (state) => state.burning > 0,
  "All contained": (state) =>
    threatsOf(state).every(({ pen }) => pen) && state.woodland >= state.caught,
  "Burnt out": ({ caught, woodland }) => caught > woodland,
  "You stood still": (_, { inputs }) => inputs.length === 0,
  "Landed": (_, { outcome }) => !!outcome.score,
  "Crashed": ({ touched }, { outcome }) => touched && !outcome.score,
  "Stranded": ({ mission }) => mission.restTicks > 0,
  "Out of time": ({ tick }) => tick === lander.maxTicks,
};

function assertCrashIsExplained({ state, outcome: { failure } }) {
  const { ship, pad, mission, physics, touched } = state;
  if (!failure || !touched || mission?.hitRoof) return;
  const words = `${failure} ${VIEWS.lander.alert(state)}`;
  const isOnStop = [pad, ...mission?.ledges ?? []].some((stop) => isOver(ship.x, stop));
  assert.equal(/too fast/.test(words), shownSpeed(ship, 1000) > physics.maxLandingSpeed, words);
  assert.equal(/off the (pad|ledge)/.test(words), !isOnStop, words);
  const waiting = mission?.ledges.filter((_, i) => !(mission.aboard >> i & 1)) ?? [];
  if (waiting.length === 0) assert.doesNotMatch(words, /ledge/);

  // Quips take turns by the tick.
  const quips = [0, 1].map((more) => VIEWS.lander.quip({ ...state, tick: state.tick + more }))
    .join();
  const isOn = (stop) => (foot) =>
    Math.abs(offset(foot, stop.x)) <= stop.width / 2 && ship.y - stop.y < 0.1;
  const feetOn = (stop) => [ship.x - HALF_WIDTH, ship.x + HALF_WIDTH].filter(isOn(stop)).length;
  const feet = Math.max(...[pad, ...waiting].map(feetOn));
  if (/One foot/.test(quips)) assert.equal(feet, 1, quips);
  if (/Right address/.test(quips)) assert.equal(feet, 2, quips);
}

for (const newest of GAMES) {
  Deno.test(`${newest.title}: on every course, headlines and leads agree with the rules`, () => {
    const view = VIEWS[newest.id];
    for (const course of coursesOf(newest)) {
      const { game, label } = course;
      const plays = playsOn(course);
      for (const play of plays) {
        const headline = headlineOf(view, play);
        assert.ok(HEADLINE_HOLDS[headline](play.state, play), `${label}: ${headline}`);
        if (play.outcome.score && play.inputs.length === 0) {
          assert.equal(headline, "You stood still");
        }
        if (game.id === "lander") assertCrashIsExplained(play);
      }
      for (const [i, other] of plays.entries()) {
        const own = plays[(i + 1) % plays.length];
        if (!other.outcome.score) continue;
        race(course, own, other, (play, ghost) => {
          for (const rankings of [course.rankings, course.rankings.toReversed()]) {
            const lead = leadOf(view, rankings, play.state, ghost.state);
            const where = `${label}, ${rankings[0].id}, tick ${play.state.tick}`;
            if (!lead) continue;
            assert.doesNotMatch(`${Math.abs(lead.amount)} ${lead.unit}`, ONE_AS_MANY, where);
            const isDownFirst = game.id === "lander" && play.outcome?.score && !ghost.outcome;
            if (isDownFirst) assert.ok(lead.amount > 0, where);
            if (ghost.outcome) assert.doesNotMatch(lead.unit, /ring/, where);
            const more = ghost.outcome ? 0 : errandsDone(play.state) - errandsDone(ghost.state);
            if (more) assert.equal(Math.sign(lead.amount), Math.sign(more), where);
            if (!play.outcome?.score || !ghost.outcome) continue;
            const [mine, theirs] = [play, ghost].map(({ outcome }) => outcome.score);
            const margin = ordinal(game, rankings[0], theirs) - ordinal(game, rankings[0], mine);
            assert.equal(Math.sign(lead.amount) + 0 || 0, Math.sign(margin), where);
            assert.equal(!!tieBreakText(rankings, mine, theirs), !!lead.isTieBreak, where);
          }
        });
      }
    }
  });
}

Deno.test("Firebreak: a wood that has burnt down is not contained, and wind 0 is still air", () => {
  const settings = { burn: 3, fires: 4, wind: 0.5, homes: 8, embers: 0 };
  const stirred = replay(firebreak, { mode: "custom", seed: 1, settings }, [[0, LEFT], [1, 0]]);
  assert.equal(headlineOf(VIEWS.firebreak, stirred), "Burnt out");

  const windUnder = (version) => {
    const { game } = findCourse(firebreak, "custom", version);
    const [{ x, y }] = game.start("custom", 1, { ...settings, wind: 0, embers: 1 }).weather.winds;
    return Math.hypot(x, y);
  };
  assert.equal(windUnder(2), 0);
  assert.ok(windUnder(1) > 0, "A heat that was played under rules 1 replays as it did.");
});

/** A ship that is let go just above a place, or that rises to it. */
function dropped(level, place, vy = -0.5) {
  const state = lander.start(`level-${level}`, lander.levels[level - 1].seed);
  Object.assign(state.ship, place(state), { vx: 0, vy });
  while (!lander.outcome(state)) lander.step(state, 0);
  return state;
}

Deno.test("Lander: a crash names the side of the rock, or the ledge, and the chart shows them", () => {
  const failureOf = (...args) => lander.outcome(dropped(...args)).failure;
  const onRoof = ({ pad, mission }) => ({ x: pad.x, y: Math.max(...mission.roof.over) + 1 });
  assert.equal(failureOf(12, onRoof), "Crashed into the outside of the rock.");
  const inCave = ({ pad }) => ({ x: pad.x, y: pad.y + 3 });
  assert.equal(failureOf(12, inCave, 15), "Crashed into the rock overhead.");
  const byCrew = ({ mission: { ledges: [ledge] } }) => ({ x: ledge.x + 7, y: ledge.y + 3 });
  assert.match(failureOf(13, byCrew), /off the ledge/);

  const round = roundOf(findCourse(lander, "level-12"));
  const props = { game: lander, round, ...replay(lander, round, []) };
  assert.match(renderToString(h(VIEWS.lander.Debrief, props)), /data-roof/);
});

Deno.test("Lander: from above a cave, the arrow leads to its mouth and never onto its roof", () => {
  for (const level of [12, 16]) {
    const state = lander.start(`level-${level}`, lander.levels[level - 1].seed);
    const { ship, pad, mission, mission: { roof } } = state;
    Object.assign(mission, { taken: 1, aboard: 1 });
    Object.assign(ship, { x: pad.x, y: Math.max(...roof.over) + 10 });
    for (let metres = 0; goalOf(state).name !== "pad"; metres++) {
      assert.ok(metres < 200);
      const way = wayTo(goalOf(state), ship.x);
      if (way) ship.x += way;
      else ship.y--;
    }
    assert.ok(ship.x < roof.left - 3 && ship.y < roof.under[0], `Level ${level}`);
  }
});

Deno.test("Lander: wherever a ship comes down, before or after a rescue, its crash is told truly", () =>
  forAll(
    [
      fc.integer({ min: 1, max: lander.levels.length }),
      fc.nat(3),
      fc.nat(2),
      fc.integer({ min: -250, max: 250 }),
      fc.integer({ min: 1, max: 12 }),
    ],
    1500,
    (level, aboard, stop, tenths, speed) => {
      const state = dropped(level, ({ pad, mission, ground }) => {
        if (mission) mission.aboard = aboard;
        const x = wrap((mission?.ledges[stop] ?? pad).x + tenths / 10, WORLD_WIDTH);
        return { x, y: 0.2 - clearance(ground, x, 0) };
      }, -speed);
      assertCrashIsExplained({ state, outcome: lander.outcome(state) });
    },
  ));

Deno.test("Lander: a ship about to land at the pad's edge leads one that is higher over its middle", () => {
  for (const { mode, level } of coursesOf(lander).filter(({ level }) => level)) {
    const [own, ghost] = [0, 1].map(() => lander.start(mode, level.seed));
    const { pad, mission } = own;
    if (mission) continue;
    Object.assign(own.ship, { x: pad.x + pad.width / 2 - HALF_WIDTH, y: pad.y + 0.1 });
    Object.assign(ghost.ship, { x: pad.x, y: pad.y + 2 });
    const time = lander.rankings.find(({ id }) => id === "time");
    assert.deepEqual(VIEWS.lander.lead(own, ghost, time), { amount: 2, unit: "m" }, mode);
  }
});

Deno.test("one of anything that is counted is said in the singular", () => {
  for (const course of GAMES.map((game) => findCourse(game, "level-1"))) {
    const score = Object.fromEntries(course.rankings.map(({ field }) => [field, 1]));
    const round = roundOf(course);
    const { state, inputs } = replay(course.game, round, []);
    const debrief = { game: course.game, round, inputs, state: { ...state, caught: 1 } };
    const shown = [
      ...course.rankings.map((ranking) => measureText(ranking, score)),
      renderToString([h(ScoreParts, { course, score }), h(VIEWS[course.game.id].Debrief, debrief)]),
    ];
    assert.doesNotMatch(
      shown.join("; ").replace(/<\/?b>/g, "").replace(/<[^>]+>/g, ";"),
      ONE_AS_MANY,
    );
  }
});

function tabTest(name, path, test) {
  Deno.test(name, async () => {
    await using server = await startLocal({ frozenAt: NOON });
    const device = new TestDevice(server);
    await test(await device.openGame(path), device);
  });
}

tabTest(
  "a best that only the tie-break has made says so",
  "/fire?mode=level-1&ghost=best",
  async (tab, device) => {
    const round = roundOf(findCourse(fire, "level-1"));
    const idle = replay(fire, round, []);
    // The bot that sets off only when the fire has taken hold stamps out more, in the same no-fire time.
    const start = 600;
    const late = [RIGHT, LEFT].flatMap((way) =>
      [1, 4].map((turn) =>
        Array.from({ length: 20 }, (_, i) => [start + 40 * i, i % 2 ? turn : way])
      )
    ).map((inputs) => replay(fire, round, inputs)).find(({ outcome: { score } }) =>
      score.noFireSeconds === idle.outcome.score.noFireSeconds &&
      score.burntCount > idle.outcome.score.burntCount
    );
    await tab.play();
    assert.match(tab.text, /You stood still/);
    assert.doesNotMatch(tab.text, /!/);
    const racing = await device.openGame("/fire?mode=level-1&ghost=best");
    await racing.play(late.inputs);
    assert.match(racing.text, /You beat .* on the tie-break: \d+ stamped out against/);
    assert.match(racing.text, /Personal best in burnt count!/);
    racing.session.player.giveName("Ada");
    await racing.wait();
    assert.match(racing.text, /Also in no-fire seconds, on the tie-break/);
  },
);

tabTest(
  "Play again after midnight waits on the new daily's twist",
  "/fire?mode=daily",
  async (tab, device) => {
    await tab.play();
    await tab.wait(msUntilTomorrow(device.server.site.arcade.now()) + 1000);
    tab.press("restart");
    assert.equal(tab.phase, "ready");
    tab.press("restart");
    assert.equal(tab.phase, "playing");
  },
);

tabTest("a custom link explains its game", "/firebreak?mode=custom", (tab) => {
  assert.ok(tab.text.includes(VIEWS.firebreak.aim));
});
