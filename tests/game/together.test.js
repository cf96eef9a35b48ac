// The rules for crews, and playing on from moves that come late.

import assert from "node:assert/strict";
import { botPlay } from "../../game/bots.ts";
import { coursesOf } from "../../game/course.ts";
import { handBot, playCrew } from "../../game/firebreak/crew/bot.ts";
import { CREW_GROUNDS } from "../../game/firebreak/crew/grounds.ts";
import { crewGame, pairGame, SECOND_SHIFT } from "../../game/firebreak/crew/mod.ts";
import { REACH, shareStanding, starsOf } from "../../game/firebreak/crew/rules.ts";
import { cellsOf, distanceSquared, EARTH, pointOf } from "../../game/forest/board.ts";
import { DIRECTIONS, LEFT, RIGHT } from "../../game/game.ts";
import { integer, pick } from "../../game/random.ts";
import { GAMES } from "../../game/registry.ts";
import { advance, begin, replay } from "../../game/replay.ts";
import { SKILLS } from "../../game/skill.ts";
import { addMove, CALL, DONE, heldAt, mayFollow } from "../../game/together/moves.ts";
import { Rollback } from "../../game/together/rollback.ts";

const ROUND = { mode: "level-1", seed: 3 };
const bots = (size, skill) => Array.from({ length: size }, (_, i) => handBot(skill, i));

Deno.test("a round that hears of each move late, and some twice, ends as a plain replay does", () => {
  const random = { seed: 1 };
  for (const game of GAMES) {
    for (const { mode, level } of coursesOf(game)) {
      const round = { mode, seed: level?.seed ?? 5 };
      const { inputs } = botPlay(game, round, SKILLS.weak, 1);
      const lateBy = () => pick(random, [3, 10, 25, 25, 60]) + (integer(random, 0, 99) ? 0 : 400);
      const arrivals = [...inputs, ...inputs.slice(0, 9)].map((move) => [move[0] + lateBy(), move])
        .sort(([a], [b]) => a - b);
      const moves = [];
      const play = new Rollback(game, round, ({ tick }) => heldAt(moves, tick));
      for (const [at, move] of arrivals) {
        play.advanceTo(at);
        if (addMove(moves, move)) play.revise(move[0]);
      }
      play.advanceTo(Infinity);
      assert.deepEqual(play.state, replay(game, round, inputs).state, `${game.id} ${mode}`);
    }
  }
});

Deno.test("a move follows the last, and no more of them than a player could make", () => {
  const moves = [[10, 0], [20, CALL + 5]];
  const follows = (...move) => mayFollow(moves, move);
  assert.deepEqual([
    follows(21, 1),
    follows(20, 1),
    follows(15, 1),
    follows(30, CALL),
    follows(200, CALL),
  ], [true, false, false, false, true]);
  for (let tick = 21; tick < 2410; tick++) {
    if (follows(tick, tick % 2)) moves.push([tick, tick % 2]);
  }
  assert.equal(moves.length, 660);
  assert.ok(follows(2410, DONE));
  assert.ok(!mayFollow([[0, 0], [5, DONE]], [6, 1]));
});

Deno.test("a hand digs only near a fire, and that costs no trees", () => {
  const still = playCrew(ROUND, [() => 0]).state;
  const { state, hands } = playCrew(ROUND, bots(1, SKILLS.best));
  assert.equal(state.woodland + state.caught, still.woodland + still.caught);
  const play = begin(crewGame(hands), ROUND);
  while (play.state.cleared === 0) advance(play, () => 0);
  const [{ cell }] = play.state.hands.map(({ hero }) => hero);
  assert.equal(cellsOf(play.state.board, EARTH).length, 2, "The camp, and this cell.");
  assert.ok(
    play.state.outbreaks.some((fire) =>
      distanceSquared(fire.cell, pointOf(cell)) <= (fire.radius + REACH + 1) ** 2
    ),
  );
});

Deno.test("the fire grows with the crew, and with one who comes late", () => {
  const fires = (...entries) =>
    replay(crewGame(entries.map((tick) => [[tick, 0]])), ROUND, []).state.outbreaks.length;
  const many = (size) => Array(size).fill(0);
  assert.deepEqual([fires(0), fires(0, 0), fires(...many(8)), fires(...many(40))], [5, 5, 7, 13]);
  assert.deepEqual([fires(0, 0, 0, 0, 600), fires(0, 0, 0, 0, 2000)], [6, 5]);
});

Deno.test("no ground is held alone, more hands save more, and one who wanders does no harm", () => {
  for (const { mode } of CREW_GROUNDS) {
    const [alone, two, eight] = [1, 2, 8].map((size) =>
      playCrew({ mode, seed: 1 }, bots(size, SKILLS.best)).state
    );
    assert.deepEqual([starsOf(alone), starsOf(eight) > 0], [0, true], mode);
    assert.ok(shareStanding(alone) < shareStanding(two), mode);
    const wanderer = ({ tick }) => pick({ seed: Math.floor(tick / 30) }, DIRECTIONS);
    const [idle, wandering] = [() => 0, wanderer].map((pilot) =>
      playCrew({ mode, seed: 1 }, [pilot]).state.woodland
    );
    assert.ok(wandering >= idle, mode);
  }
});

Deno.test("two at one keyboard play the round that two on a network would", () => {
  const pair = replay(pairGame(), ROUND, [[1, LEFT | RIGHT << SECOND_SHIFT]]).state;
  assert.deepEqual(
    pair,
    replay(crewGame([[[0, 0], [1, LEFT]], [[0, 0], [1, RIGHT]]]), ROUND, []).state,
  );
});

Deno.test("stored rounds of crews keep their scores", () => {
  const hands = Array.from(
    { length: 40 },
    (_, hand) =>
      Array.from(
        { length: 90 },
        (_, i) => [30 * i + hand, pick({ seed: 100 * hand + i }, DIRECTIONS)],
      ),
  );
  const scores = CREW_GROUNDS.map(({ mode }) =>
    replay(crewGame(hands), { mode, seed: 9 }, []).outcome.score.woodlandSaved
  );
  assert.deepEqual(scores, [3931, 3382, 5207, 3457, 2617, 4195]);
});
