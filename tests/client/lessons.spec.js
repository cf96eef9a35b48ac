import assert from "node:assert/strict";
import { cautionsIn } from "../../client/pilot/explain.ts";
import { Help } from "../../client/pilot/help.ts";
import { ALL_LANGUAGES } from "../../client/pilot/languages.ts";
import { firebreak, lander } from "../../game/kit.ts";
import { GAMES } from "../../game/registry.ts";
import { begin } from "../../game/replay.ts";
import { LADDERS } from "../../protocol/lessons/ladders.ts";
import { shortfallIn } from "../../protocol/lessons/lesson.ts";
import { lessonSolution } from "../../tools/rig/room.ts";
import { assertAbove } from "../support/bounds.js";
import { fly, followHints } from "../support/pilots.js";

async function shortfallsOf(language, game, lesson, source) {
  const shortfalls = [];
  for (const round of lesson.rounds) {
    const { pilotError, play } = await fly(language, source, game, round, lesson.lastTick);
    assert.equal(pilotError, undefined);
    shortfalls.push(shortfallIn(lesson, game, round, play.inputs));
  }
  return shortfalls.filter(Boolean);
}

for (const game of GAMES) {
  for (const language of Object.values(ALL_LANGUAGES)) {
    Deno.test(`${game.id} in ${language.id}: following each lesson's hints passes it, and the code before does not`, async () => {
      const help = new Help(game.id, language);
      let source = language.starter(game.id);
      assert.equal(LADDERS[game.id].length, 6);
      for (const lesson of LADDERS[game.id]) {
        assert.notDeepEqual(
          await shortfallsOf(language.id, game, lesson, source),
          [],
          lesson.title,
        );
        source = followHints(language, game, source, lesson);
        assert.deepEqual(await shortfallsOf(language.id, game, lesson, source), [], lesson.title);
        assert.deepEqual(cautionsIn(help, source), [], lesson.title);
        for (const name of lesson.needs) assert.ok(help.entryFor(language.spell(name)), name);
      }
    });
  }

  Deno.test(`${game.id}: each solution passes its lesson, with the same run in both languages`, async () => {
    for (const [i, lesson] of LADDERS[game.id].entries()) {
      for (const round of lesson.rounds) {
        const inputsIn = async (language) =>
          (await fly(
            language,
            lessonSolution(game.id, i + 1, language),
            game,
            round,
            lesson.lastTick,
          )).play.inputs;
        const inputs = await inputsIn("javascript");
        assert.equal(shortfallIn(lesson, game, round, inputs), undefined, lesson.title);
        assert.deepEqual(await inputsIn("python"), inputs, lesson.title);
      }
    }
  });

  Deno.test(`${game.id}: hints begin with a question and end in code, and each goal has a label`, () => {
    for (const { title, hints, aim, rounds } of LADDERS[game.id]) {
      assertAbove(hints.length, 2, title);
      assert.ok(hints[0].text.endsWith("?") && !hints[0].python && hints.at(-1).python, title);
      for (const round of rounds) {
        assert.doesNotMatch(aim(begin(game, round).state, round).label, /undefined|NaN/);
      }
    }
  });
}

Deno.test("Firebreak's last lesson saves more trees than the one before, on each of its levels", async () => {
  for (const round of LADDERS.firebreak[5].rounds) {
    const saved = async (lesson) =>
      (await fly("javascript", lessonSolution("firebreak", lesson), firebreak, round)).play.outcome
        .score.woodlandSaved;
    assertAbove(await saved(6), await saved(5), round.mode);
  }
});

Deno.test("the final in docs/teaching.md tells the last three solutions apart", async () => {
  const rounds = Array.from({ length: 20 }, (_, seed) => ({ mode: "level-3", seed }));
  const crashesOf = (number) =>
    shortfallsOf("javascript", lander, { rounds }, lessonSolution("lander", number));
  const [fourth, fifth, sixth] = [await crashesOf(4), await crashesOf(5), await crashesOf(6)];
  assert.deepEqual([fourth.length, sixth.length], [20, 0]);
  assert.ok(fifth.length >= 5 && fifth.length <= 15, `${fifth.length} crashes`);
  assert.match(fourth[0], /^The fuel ran out\. Crashed/);
});
