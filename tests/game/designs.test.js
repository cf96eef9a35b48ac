// The levels that players make: what is refused, and that all the rest plays.

import assert from "node:assert/strict";
import { withValue } from "../../client/editor/workbench.ts";
import { watch } from "../../components/games/firebreak/watch.ts";
import { botPlay, pilotOf } from "../../game/bots.ts";
import { courseOf } from "../../game/course.ts";
import { blockingFault, craftOf, readDesign } from "../../game/designs.ts";
import { fire } from "../../game/fire/mod.ts";
import { firebreak } from "../../game/firebreak/mod.ts";
import { lander } from "../../game/lander/mod.ts";
import { designOf, levelMode } from "../../game/modes.ts";
import { DRAFT_MODE, draftRound, proofOf } from "../../game/proof.ts";
import { GAMES } from "../../game/registry.ts";
import { advance, begin, playOut, recording, replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { SHIPPED } from "../../server/levels/catalogue.ts";
import { faultInLevel } from "../../server/levels/faults.ts";
import { assertAbove, assertAtLeast } from "../support/bounds.js";
import { drawnLevels, mutatedLevels } from "../support/designs.js";
import { anyInputs, forAll, seeds } from "../support/property.js";

const sharedRules = (game) => courseOf(game, DRAFT_MODE).game;
const blank = (game) => craftOf(game).blank(1);

function faultIn(game, input) {
  const { design, fault } = readDesign(game, input);
  return fault ?? blockingFault(game, design);
}

function assertNoNaN(value, path = "state") {
  if (typeof value === "number") assert.ok(!Number.isNaN(value), `${path} is NaN`);
  if (typeof value !== "object" || !value || ArrayBuffer.isView(value)) return;
  for (const [key, part] of Object.entries(value)) assertNoNaN(part, `${path}.${key}`);
}

/** The ticks at which a game's scene has flashed so far. */
const FLASHES = {
  fire: ({ state }) => state.strikes.slice(0, state.struck).map(({ tick }) => tick),
  firebreak: ({ state }) => watch(state).closings.map(({ tick }) => tick),
  // Only a crash does, and that ends the round.
  lander: ({ state, outcome }) => outcome?.failure ? [state.tick] : [],
};

/** Plays to the end, as a page would see it, and returns the ticks of the flashes. */
function playWatched(play, pilot) {
  const flashes = new Set();
  while (!play.outcome && play.state.tick <= play.game.maxTicks) {
    advance(play, pilot);
    for (const tick of FLASHES[play.game.id](play)) flashes.add(tick);
  }
  return [...flashes];
}

for (const game of GAMES) {
  Deno.test(`${game.id}: the editor's tools make only levels that can be saved`, () =>
    forAll([drawnLevels(game)], 60, (design) => {
      assert.equal(readDesign(game, JSON.parse(JSON.stringify(design))).fault, undefined);
      for (const { at = [] } of craftOf(game).faultsIn(design)) assertNoNaN(at);
    }));

  Deno.test(`${game.id}: every valid level ends, with no NaN and no fast flashing`, async () => {
    let [played, flashesSeen] = [0, 0];
    await forAll([mutatedLevels(game), anyInputs], 60, (design, inputs) => {
      if (blockingFault(game, design)) return;
      const play = begin(sharedRules(game), draftRound(design));
      assertNoNaN(play.state);
      const pilot = recording(inputs);
      const flashes = playWatched(play, pilot);
      assert.ok(play.outcome, "It ends.");
      assertNoNaN(play);
      if (play.outcome.score) assertAtLeast(play.state.tick, 60, "the ticks of a scoring run");
      // Random buttons close no ring, so a bot plays each level too.
      const byBot = begin(play.game, draftRound(design));
      for (
        const ticks of [flashes, playWatched(byBot, pilotOf(play.game, SKILLS.best, played++))]
      ) {
        assert.ok(ticks.every((tick, i) => i < 3 || tick - ticks[i - 3] > 60), `${ticks}`);
        flashesSeen += ticks.length;
      }
      assertNoNaN(byBot.outcome);
    });
    assertAbove(flashesSeen, 20, "the flashes seen");
    assertAbove(played, 30, "the levels played");
  });

  Deno.test(`${game.id}: each built-in level plays the same when it is shared`, () => {
    for (const [i, level] of game.levels.entries()) {
      const { design } = readDesign(game, JSON.parse(JSON.stringify(designOf(level))));
      assert.equal(blockingFault(game, design), undefined);
      const round = { mode: levelMode(i), seed: level.seed };
      const pilot = ({ tick }) => tick >> 5 & 15;
      const builtIn = playOut(courseOf(game, round.mode).game, round, pilot);
      const shared = playOut(sharedRules(game), draftRound(design), pilot);
      assert.deepEqual([shared.outcome, shared.state.tick], [builtIn.outcome, builtIn.state.tick]);
      for (const part of ["board", "ground", "ship"]) {
        assert.deepEqual(shared.state[part], builtIn.state[part], `${level.name}: ${part}`);
      }
    }
  });

  Deno.test(`${game.id}: a custom round plays the same as the level that is made of it`, () =>
    forAll([seeds, anyInputs], 12, (seed, inputs) => {
      const settings = Object.fromEntries(game.dials.map(({ id, min, max, step }, i) => {
        const steps = Math.round((max - min) / step) + 1;
        return [id, Number((min + (seed >>> i) % steps * step).toFixed(4))];
      }));
      const { design, fault } = readDesign(game, craftOf(game).fromCustom(seed, settings));
      assert.equal(fault, undefined);
      const custom = replay(game, { mode: "custom", seed, settings }, inputs);
      const shared = replay(sharedRules(game), draftRound(design), inputs);
      assert.deepEqual([shared.outcome, shared.state.tick], [custom.outcome, custom.state.tick]);
    }));

  Deno.test(`${game.id}: a clumsy bot wins bronze on a blank level that the best bot has proved`, () => {
    const [rules, design] = [sharedRules(game), blank(game)];
    const { marks, score } = proofOf(rules, design, botPlay(rules, draftRound(design)).outcome);
    const [{ field, better }] = courseOf(game, DRAFT_MODE).rankings;
    const wins = (score, mark) => better === "more" ? score[field] >= mark : score[field] <= mark;
    assert.equal(marks.platinum, score[field]);
    assert.ok(marks.medals.every((mark) => wins(score, mark)));
    const tries = [1, 2, 3].map((luck) => botPlay(rules, draftRound(design), SKILLS.weak, luck));
    assert.ok(tries.some(({ outcome: { score } }) => score && wins(score, marks.medals[0])));
  });

  Deno.test(`${game.id}: doing nothing proves no level`, () => {
    const [rules, design] = [sharedRules(game), blank(game)];
    const { marks, shortfall } = proofOf(
      rules,
      design,
      replay(rules, draftRound(design), []).outcome,
    );
    assert.deepEqual([marks, typeof shortfall], [undefined, "string"]);
  });
}

Deno.test("a level past a limit, or one that cannot be played, is refused by its field", () => {
  const many = (count, item) => new Array(count).fill(item);
  const thickLine = { radius: 100, path: many(30, [-100, -100, 200, 200]).flat() };
  const roof = { left: -0.1, right: 0.1, gap: 20, thickness: 5 };
  for (
    const [game, path, value, field, words] of [
      [fire, "ground", [{ paint: "water", lines: [thickLine] }], "ground", /at most 12000 rows/],
      [fire, "ground", many(41, { paint: "water" }), "ground", /0 to 40/],
      [fire, "ground", many(2, { paint: "brick", discs: many(251, [1, 1, 0]) }), "ground", /500/],
      [fire, "ground", "9999.", "ground", /10000 cells/],
      [fire, "ground", "10000~", "ground", /no room to walk/],
      [fire, "route", many(13, [5, 5]), "route", /0 to 12/],
      [fire, "forecast.gap", 0.4, "forecast.gap", /0.5 to 30/],
      [fire, "name", "x".repeat(31), "name", /1 to 30/],
      [fire, "medals", [1, 2, 3], "medals", /no such field/],
      [firebreak, "winds", many(12_000, [1, 1, 1]), "winds", /0 to 20/],
      [firebreak, "winds", [[9, 1, 1], [3, 1, 1]], "winds.1", /in order/],
      [firebreak, "fires", many(21, [1, 1, 1]), "fires", /0 to 20/],
      [firebreak, "fires", [], "fires", /Place a fire/],
      [lander, "conditions.mission", { roof }, "conditions.mission.roof", /9 m or more/],
      [lander, "conditions.heights", many(128, 100), "conditions.startY", /5 m above/],
      [lander, "conditions.gravity", "1.6", "conditions.gravity", /a number/],
      [lander, "conditions.padX", undefined, "conditions.padX", /missing/],
    ]
  ) {
    const fault = faultIn(game, withValue(blank(game), path, value));
    assert.equal(fault?.field, field, JSON.stringify(fault));
    assert.match(fault.text, words);
  }
});

Deno.test("a ship cannot start under its pad", () => {
  const { conditions } = blank(lander);
  const under = { ...conditions, startX: conditions.padX, startY: 20, padHeight: 60 };
  assert.match(faultIn(lander, { ...blank(lander), conditions: under }).text, /Move it up/);
});

Deno.test("three levels come with each game, and each one's proof replays to its medals", () => {
  for (const game of GAMES) {
    const own = [...SHIPPED.values()].filter((level) => level.game === game.id);
    assert.equal(own.length, 3);
    for (const level of own) {
      assert.deepEqual([faultInLevel(level), craftOf(game).faultsIn(level.design)], [
        undefined,
        [],
      ]);
      const { marks } = proofOf(sharedRules(game), level.design, level.proof);
      assert.deepEqual(marks, { medals: level.medals, platinum: level.platinum });
    }
  }
});
