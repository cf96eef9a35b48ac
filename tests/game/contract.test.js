// What every game in the registry owes to replays, ghosts and the leaderboard.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { courseOf, coursesOf, modesOf } from "../../game/course.ts";
import { medalGhosts } from "../../game/ghosts.ts";
import { ALL_MEDALS, highestWon, prizesOf } from "../../game/medals.ts";
import { findGame, GAMES } from "../../game/registry.ts";
import { advance, begin, recording, replay } from "../../game/replay.ts";
import { ordinal } from "../../game/score.ts";
import { unpackInputs } from "../../server/runs/packed-inputs.ts";
import firstPinned from "../fixtures/runs-v1.json" with { type: "json" };
import pinnedSince from "../fixtures/runs.json" with { type: "json" };
import { anyInputs, forAll, seeds } from "../support/property.js";

const pinned = [...firstPinned, ...pinnedSince];

for (const game of GAMES) {
  const rounds = fc.record({ mode: fc.constantFrom(...modesOf(game)), seed: seeds });

  Deno.test(`${game.id}: a state is plain data, and a copy of it carries on alike`, () =>
    forAll([rounds, anyInputs], 10, (round, inputs) => {
      const [play, pilot] = [begin(game, round), recording(inputs)];
      while (!play.outcome) {
        if (play.state.tick === 100) play.state = structuredClone(play.state);
        advance(play, pilot);
      }
      assert.deepEqual(play.state, replay(game, round, inputs).state);
    }));

  Deno.test(`${game.id}: every pinned run keeps its score`, () => {
    const runs = pinned.filter((run) => run.game === game.id);
    for (const run of runs) {
      const rules = findGame(run.game, run.rulesVersion);
      const { outcome } = replay(rules, run, unpackInputs(run.inputs));
      assert.deepEqual(outcome, { score: run.score }, `${run.mode}, rules ${run.rulesVersion}`);
    }
    for (const mode of modesOf(game)) {
      const { rulesVersion } = courseOf(game, mode).game;
      const isPinned = runs.some((run) => run.mode === mode && run.rulesVersion === rulesVersion);
      assert.ok(isPinned, `No run of ${mode} under rules ${rulesVersion}: run \`deno task pin\`.`);
    }
  });

  Deno.test(`${game.id}: each level's four ghosts replay to their scores, and win their medals`, () => {
    for (const course of coursesOf(game).filter(({ level }) => level)) {
      const { mode, level: { seed } } = course;
      const medals = medalGhosts(course).map(({ inputs, score }) => {
        const { outcome } = replay(course.game, { mode, seed }, unpackInputs(inputs));
        assert.deepEqual(outcome, { score }, mode);
        return highestWon(prizesOf(course, seed, score));
      });
      assert.deepEqual(medals, ALL_MEDALS, `Run \`deno task ghosts\` for ${mode}.`);
    }
  });

  Deno.test(`${game.id}: any custom settings give a round that ends`, () => {
    const settings = fc.record(Object.fromEntries(
      game.dials.map(({ id, min, max, initial }) => [id, fc.constantFrom(min, max, initial)]),
    ));
    return forAll([seeds, settings, anyInputs], 25, (seed, settings, inputs) => {
      const { outcome } = replay(game, { mode: "custom", seed, settings }, inputs);
      assert.ok(
        outcome.failure || Object.values(outcome.score).every(Number.isFinite),
        "The round ends in a failure or in numbers.",
      );
    });
  });

  Deno.test(`${game.id}: each ranking requests by its own part, and the other breaks ties`, () => {
    for (const [main, other] of [game.rankings, game.rankings.toReversed()]) {
      const value = (ranking, good) => good === (ranking.better === "more") ? 2 : 1;
      const places = [[true, true], [true, false], [false, true], [false, false]].map(([a, b]) =>
        ordinal(game, main, { [main.field]: value(main, a), [other.field]: value(other, b) })
      );
      assert.ok(places.every((place, i) => i === 0 || place > places[i - 1]), "The places rise.");
    }
  });

  Deno.test(`${game.id}: a medal is earned at its mark, and only on a level or a daily`, () => {
    for (const course of coursesOf(game)) {
      const { rankings: [{ field, better }], level, seeding } = course;
      const medalAt = (value) => highestWon(prizesOf(course, 0, { [field]: value }));
      const marks = level ? [...level.medals, level.platinum] : game.twists[0].medals;
      for (const [i, mark] of marks.entries()) {
        const short = mark + (better === "more" ? -0.01 : 0.01);
        const expected = level || seeding === "dated" ? [ALL_MEDALS[i - 1], ALL_MEDALS[i]] : [];
        assert.deepEqual([medalAt(short), medalAt(mark)], [expected[0], expected[1]], course.mode);
      }
    }
  });
}
